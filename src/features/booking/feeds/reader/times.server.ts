import ICAL from "ical.js";
import { Temporal } from "temporal-polyfill";
import { DAY_MS, SECOND_MS } from "~/platform/time/durations";
import { hasBrokenLine, parameterOf, textOf, valuesOf } from "./parse-calendar.server";
import { namedZone, utc, type Zone, zonesOf } from "./zones.server";

/** A date, or a clock's reading, with the zone that it is in. */
export type Time = { reading: number; zone: Zone; isDay: boolean };
/** When something starts, and for how many milliseconds it lasts. */
export type Period = { start: Time; length: number };
export type Times = ReturnType<typeof timesOf>;

export const instantOf = ({ zone, reading }: Time) => zone(reading);

export const readingOf = (text: string) =>
  Temporal.PlainDateTime.from(text.replace(/Z$/i, "")).toZonedDateTime("UTC").epochMilliseconds;

const lengthOf = (duration: string) => ICAL.Duration.fromString(duration).toSeconds() * SECOND_MS;

export function requireWhole(component: ICAL.Component): void {
  if (hasBrokenLine(component)) throw new SyntaxError("The parser refused one of its lines.");
}

/** A whole day runs from midnight to midnight, even when the clocks change in it. */
export function spanOf({ start, length }: Period): [number, number] {
  const from = instantOf(start);
  const days = Math.max(1, Math.round(length / DAY_MS));
  const to = start.isDay ? start.zone(start.reading + days * DAY_MS) : from + length;
  // Some programs write the end first.
  return from <= to ? [from, to] : [to, from];
}

/** Reads this calendar's times. Whole days are the host's, wherever the calendar was made. */
export function timesOf(calendar: ICAL.Component, hostZoneId: string) {
  const [zoneNamed, hostZone] = [zonesOf(calendar), namedZone(hostZoneId)];
  const calendarZone = textOf(calendar, "x-wr-timezone");

  function readTime(property: ICAL.Property, text: string, seriesZone?: Zone): Time {
    const reading = readingOf(text);
    if (!text.includes("T")) return { reading, zone: hostZone, isDay: true };
    if (/Z$/i.test(text)) return { reading, zone: utc, isDay: false };
    const named = parameterOf(property, "tzid");
    const zone = named
      ? zoneNamed(named)
      : (seriesZone ?? (calendarZone ? zoneNamed(calendarZone) : hostZone));
    return { reading, zone, isDay: false };
  }

  /** One that names no zone is in its series'. */
  function listTimes(event: ICAL.Component, name: string, seriesZone?: Zone): Time[] {
    return event
      .getAllProperties(name)
      .flatMap((one) => valuesOf<string>(one).map((text) => readTime(one, text, seriesZone)));
  }

  /** The values of a property that lists periods, or starts of more occurrences like `usual`. */
  function listPeriods(property: ICAL.Property, usual?: Period): Period[] {
    return valuesOf<string | string[]>(property).map((value) => {
      const [from = "", to] = [value].flat();
      const start = readTime(property, from, usual?.start.zone);
      if (!to) return { start, length: usual?.length ?? 0 };
      if (to.includes("P")) return { start, length: lengthOf(to) };
      return { start, length: instantOf(readTime(property, to, start.zone)) - instantOf(start) };
    });
  }

  function firstPeriod(event: ICAL.Component): Period | undefined {
    requireWhole(event);
    const [start] = listTimes(event, "dtstart");
    if (!start) return undefined;
    const [end] = listTimes(event, "dtend", start.zone);
    if (end) return { start, length: instantOf(end) - instantOf(start) };
    return { start, length: lengthOf(textOf(event, "duration") || "PT0S") };
  }

  return { listTimes, listPeriods, firstPeriod };
}
