import { Temporal } from "temporal-polyfill";

const SATURDAY = 6;

/** The moment from which that many days have passed, leaving out Saturdays and Sundays. */
export function workdaysBefore(now: Date, days: number, timeZone: string): Date {
  let at = Temporal.Instant.fromEpochMilliseconds(now.getTime()).toZonedDateTimeISO(timeZone);
  // The count stands still all weekend, where it was as Friday ended.
  if (at.dayOfWeek >= SATURDAY) {
    at = at
      .subtract({ days: at.dayOfWeek - SATURDAY })
      .startOfDay()
      .subtract({ milliseconds: 1 });
  }
  for (let left = days; left > 0;) {
    at = at.subtract({ days: 1 });
    if (at.dayOfWeek < SATURDAY) left -= 1;
  }
  return new Date(at.epochMilliseconds);
}
