import { countOf } from "~/platform/text-rules";

type Standing = { total: number; promises: { late: number; dueSoon: number } };

/** The day in one sentence. */
export function summarize({ total, promises: { late, dueSoon } }: Standing): string {
  const areLate = `${countOf(late, "promise is", "promises are")} late`;
  if (late > 0 && dueSoon > 0) {
    return `${areLate} and ${countOf(dueSoon, "falls", "fall")} due within a day.`;
  }
  if (late > 0) return `${areLate}.`;
  if (dueSoon > 0) return `${countOf(dueSoon, "promise falls", "promises fall")} due within a day.`;
  return total > 0
    ? `${countOf(total, "thing needs", "things need")} you, and no promise is late.`
    : "Nothing is waiting for you.";
}
