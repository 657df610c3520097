import { Temporal } from "temporal-polyfill";
import type { WorkingHours } from "~/features/assistants/model";
import { addDays } from "~/platform/time/dates";
import { DAY_MS, HOUR_MS } from "~/platform/time/durations";

type Worker = { timeZone: string; workingHours: WorkingHours };

/** The working week assumed for a client, in the client's time zone. */
const CLIENT_HOURS: WorkingHours = { days: [1, 2, 3, 4, 5], from: "09:00", to: "17:00" };

const weekdayOf = (date: string) => new Date(date).getUTCDay() || 7;

/** Reads wall times in a zone, for dates near `firstDay`. */
function clockOf(timeZone: string, firstDay: string) {
  const offsetAt = (days: number) =>
    Temporal.Instant.fromEpochMilliseconds(Date.parse(firstDay) + days * DAY_MS).toZonedDateTimeISO(
      timeZone,
    ).offsetNanoseconds / 1e6;
  const offsetMs = offsetAt(-3);
  // Asking the zone is slow, and is needed only in a week when its clocks change.
  if (offsetMs === offsetAt(11)) return (wallTime: string) => Date.parse(`${wallTime}Z`) - offsetMs;
  return (wallTime: string) =>
    Temporal.PlainDateTime.from(wallTime).toZonedDateTime(timeZone).epochMilliseconds;
}

function shiftsOn(dates: string[], hours: WorkingHours, clock: ReturnType<typeof clockOf>) {
  const { days, from, to } = hours;
  return dates
    .filter((date) => days.includes(weekdayOf(date)))
    .map((date) => ({
      start: clock(`${date}T${from}`),
      end: clock(`${to < from ? addDays(date, 1) : date}T${to}`),
    }));
}

/**
 * Measures how many hours of a client's working day an assistant shares: the mean of the five
 * weekdays from `firstDay`, to a tenth of an hour.
 */
export function overlapInWeek(clientZone: string, firstDay: string): (worker: Worker) => number {
  // Two zones can be 26 hours apart, so the assistant's shifts are taken from two days either side.
  const dates = Array.from({ length: 11 }, (_, place) => addDays(firstDay, place - 2));
  const clocks = new Map<string, ReturnType<typeof clockOf>>();
  const clientDays = shiftsOn(dates.slice(2, 9), CLIENT_HOURS, clockOf(clientZone, firstDay));

  return ({ timeZone, workingHours }) => {
    const clock = clocks.get(timeZone) ?? clockOf(timeZone, firstDay);
    clocks.set(timeZone, clock);
    let sharedMs = 0;
    for (const shift of shiftsOn(dates, workingHours, clock)) {
      for (const day of clientDays) {
        sharedMs += Math.max(0, Math.min(shift.end, day.end) - Math.max(shift.start, day.start));
      }
    }
    return Math.round((sharedMs / HOUR_MS / clientDays.length) * 10) / 10;
  };
}

export type Overlap = {
  hours: number;
  /**
   * The smallest overlap in winter or summer, when only one of the two zones changes its clocks.
   */
  leastHours: number;
};

type MaybeWorker = { timeZone: string | null; workingHours: WorkingHours | null };

/** Like `overlapInWeek`, through the year. Null for an assistant who has not set working hours. */
export function overlapFrom(clientZone: string, firstDay: string) {
  const year = Number(firstDay.slice(0, 4));
  const atFirst = overlapInWeek(clientZone, firstDay);
  const seasons = [`${year}-07-10`, `${year + 1}-01-10`].map((day) =>
    overlapInWeek(clientZone, day),
  );
  function measure(worker: Worker): Overlap {
    const hours = atFirst(worker);
    return { hours, leastHours: Math.min(hours, ...seasons.map((inSeason) => inSeason(worker))) };
  }
  // Many assistants keep the same hours in the same zone.
  const known = new Map<string, Overlap>();
  return ({ timeZone, workingHours }: MaybeWorker): Overlap | null => {
    if (!timeZone || !workingHours) return null;
    const worker = { timeZone, workingHours };
    const key = JSON.stringify(worker);
    const overlap = known.get(key) ?? measure(worker);
    known.set(key, overlap);
    return overlap;
  };
}
