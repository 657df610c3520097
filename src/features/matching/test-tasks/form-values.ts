import { dateIn, formatInstant } from "~/platform/time/format";

/** The deadline is typed in the agency's zone. */
export const taskFormValues = (
  { brief, dueAt }: { brief: string; dueAt: Date | null },
  timeZone: string,
) => ({
  brief,
  dueOn: dueAt ? dateIn(dueAt, timeZone) : "",
  dueTime: dueAt
    ? formatInstant(dueAt, timeZone, { hour: "2-digit", minute: "2-digit", hourCycle: "h23" })
    : "17:00",
});

export const scoreFormValues = (task: { score: number | null; notes: string | null }) => ({
  score: String(task.score ?? ""),
  notes: task.notes ?? "",
});
