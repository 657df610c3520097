import { formatCalendarDate } from "~/platform/time/format";

type Term = { startsOn: string; endsOn?: string | null; isUpcoming?: boolean };

export function formatTerm({ startsOn, endsOn, isUpcoming }: Term) {
  const start = formatCalendarDate(startsOn);
  if (endsOn === startsOn) return start;
  if (endsOn) return `${start} to ${formatCalendarDate(endsOn)}`;
  return isUpcoming ? `Starts ${start}` : `Since ${start}`;
}
