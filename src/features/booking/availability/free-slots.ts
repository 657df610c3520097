import { Temporal } from "temporal-polyfill";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "~/platform/time/durations";
import { CALL_MINUTES } from "../model";

/** A `to` that is not after `from` falls on the next day. */
export type TimeRange = { from: string; to: string };

/** `day` is 1 (Monday) to 7. */
export type WeeklyRange = TimeRange & { day: number };

/** Replaces her weekly hours from one date through another. With no ranges, they are days off. */
export type DateOverride = { startsOn: string; endsOn: string; ranges: TimeRange[] };

export type Availability = {
  timeZone: string;
  weekly: WeeklyRange[];
  noticeHours: number;
  bufferMinutes: number;
  horizonDays: number;
};

/** Half-open: it holds its start and not its end. */
export type Span = { start: Date; end: Date };

const CALL_MS = CALL_MINUTES * MINUTE_MS;

function dateAt(ms: number, timeZone: string) {
  return Temporal.Instant.fromEpochMilliseconds(ms).toZonedDateTimeISO(timeZone).toPlainDate();
}

// Where the clocks change, a time can be missing or come twice. Opening at the later reading and
// closing at the earlier keeps every minute inside her hours.
function workingMs(date: Temporal.PlainDate, range: WeeklyRange, timeZone: string) {
  const to = range.to === "24:00" ? "00:00" : range.to;
  const lastDate = to > range.from ? date : date.add({ days: 1 });
  const at = (day: Temporal.PlainDate, time: string, disambiguation: "earlier" | "later") =>
    day.toPlainDateTime(time).toZonedDateTime(timeZone, { disambiguation }).epochMilliseconds;
  return { opens: at(date, range.from, "later"), closes: at(lastDate, to, "earlier") };
}

type SlotSearch = { availability: Availability; calls: Span[]; window: Span; now: Date };

/** One host's free times that start inside the window, in order. */
export function freeSlots({ availability, calls, window, now }: SlotSearch): Span[] {
  const { timeZone, weekly, noticeHours, bufferMinutes, horizonDays } = availability;
  const earliest = Math.max(window.start.getTime(), now.getTime() + noticeHours * HOUR_MS);
  const latest = Math.min(window.end.getTime() - 1, now.getTime() + horizonDays * DAY_MS);
  if (earliest > latest) return [];

  const bufferMs = bufferMinutes * MINUTE_MS;
  const isClear = (start: number) =>
    calls.every(
      (call) =>
        start + CALL_MS + bufferMs <= call.start.getTime() ||
        start - bufferMs >= call.end.getTime(),
    );

  const starts = new Set<number>();
  const lastDate = dateAt(latest, timeZone);
  // The day before may run overnight into the window.
  let date = dateAt(earliest, timeZone).subtract({ days: 1 });
  for (; Temporal.PlainDate.compare(date, lastDate) <= 0; date = date.add({ days: 1 })) {
    const { dayOfWeek } = date;
    for (const range of weekly.filter(({ day }) => day === dayOfWeek)) {
      const { opens, closes } = workingMs(date, range, timeZone);
      for (let start = opens; start + CALL_MS <= closes; start += CALL_MS) {
        if (start >= earliest && start <= latest && isClear(start)) starts.add(start);
      }
    }
  }
  return [...starts]
    .sort((a, b) => a - b)
    .map((start) => ({ start: new Date(start), end: new Date(start + CALL_MS) }));
}
