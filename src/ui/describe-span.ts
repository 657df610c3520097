import { countOf } from "~/platform/text-rules";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "~/platform/time/durations";

/** Days are rounded down: a promise falls due as its day ends, and must not seem a day further off. */
export function describeSpan(ms: number): string {
  if (ms < HOUR_MS) return `${Math.max(1, Math.floor(ms / MINUTE_MS))} min`;
  if (ms < 2.5 * DAY_MS) return `${Math.round(ms / HOUR_MS)} h`;
  return countOf(Math.floor(ms / DAY_MS), "day");
}
