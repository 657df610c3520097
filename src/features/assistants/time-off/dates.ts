import { formatCalendarDate } from "~/platform/time/format";

export type Absence = { startsOn: string; endsOn: string };

/** "Mar 9, 2027 to Mar 12, 2027", or the one date. */
export function formatAbsence({ startsOn, endsOn }: Absence): string {
  return [...new Set([startsOn, endsOn])].map(formatCalendarDate).join(" to ");
}
