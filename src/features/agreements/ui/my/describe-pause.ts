import { formatCalendarDate as day } from "~/platform/time/format";
import type { MyAgreement } from "./plan-terms";

type Pause = NonNullable<MyAgreement["pause"]>;

export function describePause({ startsOn, resumesOn }: Pause, lastDay: string | null): string {
  const noReturn = lastDay ? "through your last day" : "until you ask us to resume";
  const until = resumesOn ? `and resumes on ${day(resumesOn)}` : noReturn;
  return `Service pauses from ${day(startsOn)} ${until}. You are not charged for those days.`;
}
