import ICAL from "ical.js";
import { RRuleTemporal } from "rrule-temporal";
import { DAY_MS, HOUR_MS, SECOND_MS } from "~/platform/time/durations";
import { instantOf, readingOf, type Time } from "./times.server";
import { onClock, Unreadable } from "./zones.server";

const MOST_A_DAY = 24;

/** A rule as the parser gives it. A part that lists one value holds it bare. */
export type Rule = { freq?: string; until?: string; count?: number } & Record<string, unknown>;

function timesADay(rule: Rule): number {
  const countOf = (part: string) => [rule[part]].flat().length;
  if (rule.freq === "SECONDLY" || rule.freq === "MINUTELY") return Infinity;
  const hours = rule.freq === "HOURLY" ? 24 : countOf("byhour");
  return hours * countOf("byminute") * countOf("bysecond");
}

/**
 * A series of whole days should end on a date. Outlook gives the instant at which its last day
 * begins in the calendar's zone, which is up to 13 hours early, and others that day's last second.
 */
function lastDayOf(until: string): number {
  const begins = readingOf(until) + (until.endsWith("59Z") ? SECOND_MS - DAY_MS : 0);
  return until.endsWith("Z") ? begins + 13 * HOUR_MS : begins;
}

function isWithin(until: string | undefined, time: Time): boolean {
  if (!until) return true;
  if (time.isDay) return time.reading <= lastDayOf(until);
  if (until.endsWith("Z")) return instantOf(time) <= readingOf(until);
  return time.reading <= readingOf(until.includes("T") ? until : `${until}T23:59:59`);
}

const recur = (ICAL.design.icalendar.value as { recur: { toICAL(rule: Rule): string } }).recur;

/**
 * The rule's starts between two readings. They are worked out on a clock that never changes, so a
 * series keeps its local time in any zone, even one that only the feed defines.
 */
export function repeatsOf(rule: Rule, first: Time, [from, to]: [number, number]): Time[] {
  if (timesADay(rule) > MOST_A_DAY) {
    throw new Unreadable(`repeats more than ${MOST_A_DAY} times a day`);
  }
  // Some programs write "no limit" as a count of -1 or 0.
  const parts = Object.entries(rule).filter(
    ([part, value]) => !/^(until$|x-|$)/.test(part) && !(part === "count" && Number(value) < 1),
  );
  const series = new RRuleTemporal({
    rruleString: recur.toICAL(Object.fromEntries(parts)),
    dtstart: onClock(first.reading),
    maxIterations: 100_000,
  });
  return series
    .between(new Date(from), new Date(to), true)
    .map(({ epochMilliseconds: reading }) => ({ ...first, reading }))
    .filter((time) => isWithin(rule.until, time));
}
