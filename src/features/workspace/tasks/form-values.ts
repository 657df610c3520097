type Task = { title: string; details: string | null; dueOn: string | null };

export const taskFormValues = (task?: Task) => ({
  title: task?.title ?? "",
  details: task?.details ?? "",
  dueOn: task?.dueOn ?? "",
});

export const staffTaskFormValues = (task: Task & { assistantId: string | null }) => ({
  ...taskFormValues(task),
  assistantId: task.assistantId ?? "",
});
