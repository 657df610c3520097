type Named = { work: string; workName: string };
type Choice = Named & { tasks: { id: string; title: string }[] };

/** `current` is listed even if it can no longer be chosen, so that the field tells the truth. */
export function workLabels(choices: Named[], current?: Named | null): Record<string, string> {
  const isListed = !current || choices.some(({ work }) => work === current.work);
  const listed = isListed ? choices : [current, ...choices];
  return Object.fromEntries(listed.map(({ work, workName }) => [work, workName]));
}

/** `currentId` may be a task that has been closed since, or a former client's. */
export function taskLabels(
  choices: Choice[],
  work: string,
  currentId?: string | null,
  currentTitle?: string | null,
): Record<string, string> {
  const tasks = choices.find((choice) => choice.work === work)?.tasks ?? [];
  const isListed = !currentId || tasks.some(({ id }) => id === currentId);
  const title = currentTitle ?? "An earlier task";
  const listed = isListed ? tasks : [{ id: currentId, title }, ...tasks];
  return Object.fromEntries(listed.map(({ id, title }) => [id, title]));
}
