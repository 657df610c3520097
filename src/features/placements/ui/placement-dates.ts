import { formatCalendarDate } from "~/platform/time/format";

export function formatTerm({ startsOn, endsOn }: { startsOn: string; endsOn?: string | null }) {
  const start = formatCalendarDate(startsOn);
  if (endsOn === startsOn) return start;
  return endsOn ? `${start} to ${formatCalendarDate(endsOn)}` : `Since ${start}`;
}
