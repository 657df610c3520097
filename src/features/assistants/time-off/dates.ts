import { DAY_MS } from "~/platform/time/durations";
import { formatCalendarDate } from "~/platform/time/format";

export type Absence = { startsOn: string; endsOn: string };

/** Counts the first day and the last. */
export function daysAway({ startsOn, endsOn }: Absence): number {
  return (Date.parse(endsOn) - Date.parse(startsOn)) / DAY_MS + 1;
}

/** "Mar 9, 2027 to Mar 12, 2027", or the one date. */
export function formatAbsence({ startsOn, endsOn }: Absence): string {
  return [...new Set([startsOn, endsOn])].map(formatCalendarDate).join(" to ");
}
