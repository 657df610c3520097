import { Temporal } from "temporal-polyfill";
import { addDays } from "~/platform/time/dates";
import { MINUTE_MS } from "~/platform/time/durations";
import { dateIn } from "~/platform/time/format";

export type Span = { startsAt: Date; endsAt: Date };
export type Zones = { assistant: string; agency: string };
type Piece = Span & { workedOn: string; agencyOn: string; minutes: number };

/**
 * Time is kept to the minute. Both ends drop their seconds, so that adjacent entries still meet.
 */
export function toWholeMinute(at: Date): Date {
  return new Date(Math.floor(at.getTime() / MINUTE_MS) * MINUTE_MS);
}

function endOfDay(date: string, timeZone: string): number {
  return Temporal.PlainDate.from(addDays(date, 1)).toZonedDateTime(timeZone).epochMilliseconds;
}

/** Cuts a stretch of time at each midnight, in both the assistant's and the agency's time zone. */
export function splitSpan(span: Span, zones: Zones): Piece[] {
  const pieces: Piece[] = [];
  const end = toWholeMinute(span.endsAt).getTime();
  let start = toWholeMinute(span.startsAt).getTime();

  while (start < end) {
    const startsAt = new Date(start);
    const cutIn = (timeZone: string) => {
      const date = dateIn(startsAt, timeZone);
      // Most entries end on the day they began, and finding a midnight is slow.
      if (dateIn(new Date(end - 1), timeZone) === date) return { date, at: end };
      // Where clocks go back at midnight, a date can start again after it has ended.
      const at = endOfDay(date, timeZone);
      return { date, at: at > start ? at : end };
    };
    const [assistant, agency] = [cutIn(zones.assistant), cutIn(zones.agency)];
    const cut = Math.min(assistant.at, agency.at);
    pieces.push({
      startsAt,
      endsAt: new Date(cut),
      workedOn: assistant.date,
      agencyOn: agency.date,
      minutes: (cut - start) / MINUTE_MS,
    });
    start = cut;
  }
  return pieces;
}
