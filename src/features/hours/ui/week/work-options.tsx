type Named = { work: string; workName: string };
type Choice = Named & { tasks: { id: string; title: string }[] };

/** `current` is listed even if it can no longer be chosen, so that the field tells the truth. */
export function WorkOptions({ choices, current }: { choices: Named[]; current?: Named | null }) {
  const isListed = !current || choices.some(({ work }) => work === current.work);
  return [...(isListed ? [] : [current]), ...choices].map(({ work, workName }) => (
    <option key={work} value={work}>
      {workName}
    </option>
  ));
}

export function tasksOf(choices: Choice[], work: string) {
  return choices.find((choice) => choice.work === work)?.tasks ?? [];
}

/** `currentId` may be a task that has been done since. */
export function TaskOptions(props: { tasks: Choice["tasks"]; currentId?: string | null }) {
  const { tasks, currentId } = props;
  return (
    <>
      <option value="">No task</option>
      {currentId && !tasks.some(({ id }) => id === currentId) && (
        <option value={currentId}>A completed task</option>
      )}
      {tasks.map(({ id, title }) => (
        <option key={id} value={id}>
          {title}
        </option>
      ))}
    </>
  );
}
