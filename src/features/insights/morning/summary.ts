import { countOf } from "~/platform/text-rules";

type Standing = { total: number; promises: { late: number; dueSoon: number } };

/** Summarizes the queue in one sentence. Only someone who sees every deadline is told that none has passed. */
export function summarize(
  { total, promises: { late, dueSoon } }: Standing,
  seesEveryDeadline: boolean,
): string {
  const havePassed = `${countOf(late, "deadline has", "deadlines have")} passed`;
  if (late > 0 && dueSoon > 0) {
    return `${havePassed}, and ${countOf(dueSoon, "more is", "more are")} within a day.`;
  }
  if (late > 0) return `${havePassed}.`;
  if (dueSoon > 0) return `${countOf(dueSoon, "deadline is", "deadlines are")} within a day.`;
  return total > 0
    ? `${countOf(total, "item needs", "items need")} your attention.${seesEveryDeadline ? " No deadlines have passed." : ""}`
    : "Nothing is waiting for you.";
}
