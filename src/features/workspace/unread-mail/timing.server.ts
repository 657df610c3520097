import { Temporal } from "temporal-polyfill";
import { DAY_MS, MINUTE_MS } from "~/platform/time/durations";
import { isQuietHour, type MailChoice, UNSEEN_MINUTES } from "./model";

/** After downtime or a restore, what is older than this is left for the portal to show. */
export const MAILABLE_FOR_MS = 3 * DAY_MS;
/** The least time between two mails to one person. */
const GAP_MS = 15 * MINUTE_MS;
/** The same, when all the news is in threads that an earlier mail has already pointed to. */
const REMINDER_GAP_MS = 60 * MINUTE_MS;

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

/** When something that has waited since then can be mailed. It is `now` itself if that time has come. */
export function nextMailTime(choice: MailChoice, timeZone: string, since: Date, now: Date): Date {
  const last = lastDailyTime(choice, timeZone, now);
  if (choice.pace !== "daily" || since.getTime() <= last)
    return afterQuietHours(choice, timeZone, now);
  const nextDay = onClock(new Date(last), timeZone).toPlainDate().add({ days: 1 });
  const plainTime = { hour: choice.dailyHour };
  return new Date(nextDay.toZonedDateTime({ timeZone, plainTime }).epochMilliseconds);
}

function lastDailyTime({ dailyHour }: MailChoice, timeZone: string, now: Date): number {
  const today = onClock(now, timeZone).toPlainDate();
  const timeOn = (day: Temporal.PlainDate) =>
    day.toZonedDateTime({ timeZone, plainTime: { hour: dailyHour } }).epochMilliseconds;
  return timeOn(today) <= now.getTime() ? timeOn(today) : timeOn(today.subtract({ days: 1 }));
}

type Reader = { choice: MailChoice; timeZone: string };

export const isQuietAt = ({ choice, timeZone }: Reader, now: Date) =>
  isQuietHour(choice, onClock(now, timeZone).hour);

/** Whether a comment that was written then, and is still unseen, calls for a mail now. */
export function callsForMail(reader: Reader, writtenAt: Date, now: Date): boolean {
  const { choice, timeZone } = reader;
  if (now.getTime() - writtenAt.getTime() < UNSEEN_MINUTES * MINUTE_MS) return false;
  if (isQuietAt(reader, now)) return false;
  return choice.pace === "instant" || writtenAt.getTime() <= lastDailyTime(choice, timeZone, now);
}

/** Keeps a lively exchange from causing a mail every few minutes. */
export const isTooSoon = (lastMailAt: Date, now: Date, { isReminder }: { isReminder: boolean }) =>
  now.getTime() - lastMailAt.getTime() < (isReminder ? REMINDER_GAP_MS : GAP_MS);
