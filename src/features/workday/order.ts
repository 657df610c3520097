// How an assistant's one list is ordered. A task stays where the assistant put it, and what the
// assistant has not placed goes above or below all of that.

/** Where a task was put, and what the assistant knew of it then. */
export type Place = {
  taskId: string;
  /** The next occurrence takes over the place. */
  repeatId: string | null;
  wasUrgent: boolean;
  timesSentBack: number;
};

export type Listed = {
  id: string;
  repeatId: string | null;
  isUrgent: boolean;
  /** Today or earlier, by the client's calendar. */
  isDue: boolean;
  /** How often the client has answered its question or reopened it. */
  timesSentBack: number;
};

const placeFor = ({ id, repeatId, isUrgent, timesSentBack }: Listed): Place => ({
  ...{ taskId: id, repeatId },
  ...{ wasUrgent: isUrgent, timesSentBack },
});

/** The index of the task's place, or -1 if it has none or something has happened that outranks it. */
function indexOfPlace(places: Place[], task: Listed): number {
  const own = places.findIndex(({ taskId }) => taskId === task.id);
  const index =
    own >= 0 ? own : places.findLastIndex(({ repeatId }) => repeatId && repeatId === task.repeatId);
  const place = places[index];
  if (!place) return -1;
  const wasSentBack = task.timesSentBack > (own >= 0 ? place.timesSentBack : 0);
  return wasSentBack || (task.isUrgent && !place.wasUrgent) ? -1 : index;
}

/** `tasks` come soonest first, which decides between those that are otherwise equal. */
function withIndexes<Task extends Listed>(places: Place[], tasks: Task[]) {
  return tasks.map((task) => {
    const placed = indexOfPlace(places, task);
    if (placed >= 0) return { task, index: placed };
    const rise = [task.isUrgent, task.timesSentBack > 0, task.isDue].indexOf(true);
    return { task, index: rise >= 0 ? rise - 3 : places.length };
  });
}

const byIndex = (a: { index: number }, b: { index: number }) => a.index - b.index;

export function inOrder<Task extends Listed>(places: Place[], tasks: Task[]): Task[] {
  return withIndexes(places, tasks)
    .sort(byIndex)
    .map(({ task }) => task);
}

/**
 * A place for every listed task, in the order shown. Among them stay the places that `isKept`
 * holds for what is off the list for now, such as a daily task that is done for today.
 */
export function settlePlaces(places: Place[], tasks: Listed[], isKept: (place: Place) => boolean) {
  const isTaken = ({ taskId, repeatId }: Place) =>
    tasks.some((task) => task.id === taskId || (repeatId && task.repeatId === repeatId));
  return [
    ...withIndexes(places, tasks).map(({ task, index }) => ({ place: placeFor(task), index })),
    ...places.flatMap((place, index) => (isKept(place) && !isTaken(place) ? { place, index } : [])),
  ]
    .sort(byIndex)
    .map(({ place }) => place);
}

export type Move = { taskId: string; /** Null is the top. */ belowId: string | null };

/** For the browser, which shows a move before it is saved. */
export function withMove<Task extends { id: string }>(tasks: Task[], { taskId, belowId }: Move) {
  const moved = tasks.find(({ id }) => id === taskId);
  const others = tasks.filter((task) => task !== moved);
  const above = others.findIndex(({ id }) => id === belowId);
  return moved && (above >= 0 || !belowId) ? others.toSpliced(above + 1, 0, moved) : tasks;
}
