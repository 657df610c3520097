import { Temporal } from "temporal-polyfill";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "~/platform/time/durations";
import { dateIn } from "~/platform/time/format";
import { callMinutes } from "../model";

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
  overrides?: DateOverride[];
  dailyCap?: number | null;
};

/** Half-open: it holds its start and not its end. */
export type Span = { start: Date; end: Date };

/** Times are offered this far apart, however long the call is. */
const STEP_MS = 30 * MINUTE_MS;

function dateAt(ms: number, timeZone: string) {
  return Temporal.Instant.fromEpochMilliseconds(ms).toZonedDateTimeISO(timeZone).toPlainDate();
}

// Where the clocks change, a time can be missing or come twice. Opening at the later reading and
// closing at the earlier keeps every minute inside her hours.
function workingMs(date: Temporal.PlainDate, range: TimeRange, timeZone: string) {
  const to = range.to === "24:00" ? "00:00" : range.to;
  const lastDate = to > range.from ? date : date.add({ days: 1 });
  const at = (day: Temporal.PlainDate, time: string, disambiguation: "earlier" | "later") =>
    day.toPlainDateTime(time).toZonedDateTime(timeZone, { disambiguation }).epochMilliseconds;
  return { opens: at(date, range.from, "later"), closes: at(lastDate, to, "earlier") };
}

function hoursOn(date: Temporal.PlainDate, { timeZone, weekly, overrides = [] }: Availability) {
  const overrideOn = (day: string) =>
    overrides.find(({ startsOn, endsOn }) => startsOn <= day && day <= endsOn);
  const override = overrideOn(date.toString());
  if (override) return override.ranges.map((range) => workingMs(date, range, timeZone));

  // A usual night shift stops at the midnight when a holiday begins.
  const next = date.add({ days: 1 });
  const limit = overrideOn(next.toString())
    ? next.toZonedDateTime(timeZone).epochMilliseconds
    : Infinity;
  const { dayOfWeek } = date;
  return weekly
    .filter(({ day }) => day === dayOfWeek)
    .map((range) => workingMs(date, range, timeZone))
    .map(({ opens, closes }) => ({ opens, closes: Math.min(closes, limit) }));
}

/** Her hours on every date that touches the window, booked or not. */
export function openHours(availability: Availability, window: Span): Span[] {
  const hours: Span[] = [];
  const lastDate = dateAt(window.end.getTime(), availability.timeZone);
  // The day before may run overnight into the window.
  let date = dateAt(window.start.getTime(), availability.timeZone).subtract({ days: 1 });
  for (; Temporal.PlainDate.compare(date, lastDate) <= 0; date = date.add({ days: 1 })) {
    for (const { opens, closes } of hoursOn(date, availability)) {
      if (opens < closes) hours.push({ start: new Date(opens), end: new Date(closes) });
    }
  }
  return hours;
}

/** Whether the two overlap, or have less than the buffer between them. */
export function collides(one: Span, other: Span, bufferMinutes: number): boolean {
  const bufferMs = bufferMinutes * MINUTE_MS;
  return (
    one.start.getTime() < other.end.getTime() + bufferMs &&
    other.start.getTime() < one.end.getTime() + bufferMs
  );
}

export function slotAt(start: Date, minutes: number): Span {
  return { start, end: new Date(start.getTime() + minutes * MINUTE_MS) };
}

function fullDates(calls: Span[], { dailyCap, timeZone }: Availability): Set<string> {
  if (!dailyCap) return new Set();
  const counts = new Map<string, number>();
  for (const { start } of calls) {
    const date = dateIn(start, timeZone);
    counts.set(date, (counts.get(date) ?? 0) + 1);
  }
  return new Set([...counts].filter(([, count]) => count >= dailyCap).map(([date]) => date));
}

type SlotSearch = {
  availability: Availability;
  calls: Span[];
  /** From her own calendars. They block times as calls do, but do not count toward her cap. */
  busy?: Span[];
  window: Span;
  now: Date;
  minutes?: number;
};

/** One host's free times that start inside the window, in order. */
export function freeSlots({
  availability,
  calls,
  busy = [],
  window,
  now,
  minutes = callMinutes.assessment,
}: SlotSearch): Span[] {
  const { timeZone, noticeHours, bufferMinutes, horizonDays } = availability;
  const earliest = Math.max(window.start.getTime(), now.getTime() + noticeHours * HOUR_MS);
  const latest = Math.min(window.end.getTime() - 1, now.getTime() + horizonDays * DAY_MS);
  if (earliest > latest) return [];

  const taken = [...calls, ...busy];
  const full = fullDates(calls, availability);
  const slots = new Map<number, Span>();
  for (const hours of openHours(availability, {
    start: new Date(earliest),
    end: new Date(latest),
  })) {
    const nearby = taken.filter((span) => collides(span, hours, bufferMinutes));
    const last = Math.min(hours.end.getTime() - minutes * MINUTE_MS, latest);
    for (let start = hours.start.getTime(); start <= last; start += STEP_MS) {
      const slot = slotAt(new Date(start), minutes);
      const isFree =
        start >= earliest &&
        !nearby.some((span) => collides(span, slot, bufferMinutes)) &&
        !(full.size > 0 && full.has(dateIn(slot.start, timeZone)));
      if (isFree) slots.set(start, slot);
    }
  }
  return [...slots].sort(([a], [b]) => a - b).map(([, slot]) => slot);
}

/** Monday to Sunday, around the instant. */
export function weekOf(at: Date, timeZone: string): Span {
  const date = dateAt(at.getTime(), timeZone);
  const monday = date.subtract({ days: date.dayOfWeek - 1 });
  const midnight = (days: number) =>
    new Date(monday.add({ days }).toZonedDateTime(timeZone).epochMilliseconds);
  return { start: midnight(0), end: midnight(7) };
}
