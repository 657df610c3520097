import { Temporal } from "temporal-polyfill";
import { isQuietHour, type MailChoice } from "./model";

const onClock = (at: Date, timeZone: string) =>
  Temporal.Instant.fromEpochMilliseconds(at.getTime()).toZonedDateTimeISO(timeZone);

/** `now` itself, or the end of the quiet hours that it falls in. */
export function afterQuietHours(choice: MailChoice, timeZone: string, now: Date): Date {
  let time = onClock(now, timeZone);
  // Stepping by the hour stays right on a night when the clock skips an hour or repeats one.
  while (isQuietHour(choice, time.hour)) {
    time = time.round({ smallestUnit: "minute", roundingMode: "floor" });
    time = time.add({ minutes: 60 - time.minute });
  }
  return new Date(time.epochMilliseconds);
}
