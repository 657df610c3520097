import type { Priority, WorkKind } from "../model";

export type Brief = {
  title: string;
  details: string | null;
  priority: Priority;
  kind: WorkKind | null;
};
type Task = Brief & { dueOn: string | null };

export const briefFormValues = (brief?: Brief) => ({
  title: brief?.title ?? "",
  details: brief?.details ?? "",
  priority: brief?.priority ?? "normal",
  kind: brief?.kind ?? ("" as const),
});

export const taskFormValues = (task?: Task) => ({
  ...briefFormValues(task),
  dueOn: task?.dueOn ?? "",
});

export const staffTaskFormValues = (task: Task & { assistantId: string | null }) => ({
  ...taskFormValues(task),
  assistantId: task.assistantId ?? "",
});
