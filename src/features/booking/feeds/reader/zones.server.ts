import ICAL from "ical.js";
import outlookZones from "node-ical/windowsZones.json" with { type: "json" };
import { Temporal } from "temporal-polyfill";
import { SECOND_MS } from "~/platform/time/durations";
import { hasBrokenLine, textOf } from "./parse-calendar.server";

/** Turns a clock's reading into an instant. A reading is in milliseconds, as if it were in UTC. */
export type Zone = (reading: number) => number;

/** Why one event cannot be read. The message ends the sentence "This event …". */
export class Unreadable extends Error {}

export const utc: Zone = (reading) => reading;

export const onClock = (reading: number) =>
  Temporal.Instant.fromEpochMilliseconds(reading).toZonedDateTimeISO("UTC");

export function namedZone(id: string): Zone {
  return (reading) => onClock(reading).toPlainDateTime().toZonedDateTime(id).epochMilliseconds;
}

function isKnown(id: string | undefined): id is string {
  try {
    return Boolean(id && onClock(0).withTimeZone(id));
  } catch {
    return false;
  }
}

function definedZone(definition: ICAL.Component): Zone {
  const zone = new ICAL.Timezone(definition);
  return (reading) =>
    reading - zone.utcOffset(ICAL.Time.fromJSDate(new Date(reading), true)) * SECOND_MS;
}

const outlookZone = (name: string) =>
  Object.entries(outlookZones as Record<string, { iana: string[] }>).find(
    ([known]) => known.toLowerCase() === name.toLowerCase(),
  )?.[1].iana[0];

/** The world's rules for a name come first, since a feed's definition holds only some years'. */
function findZone(calendar: ICAL.Component, name: string): Zone | undefined {
  const ids = [
    name,
    outlookZone(name),
    // Thunderbird puts a path before the name, and Exchange one before UTC.
    /\w+\/\w+\/[\w-]+$/.exec(name)?.[0],
    /\w+\/[\w-]+$/.exec(name)?.[0].replace("Microsoft/", ""),
  ];
  const id = ids.find(isKnown);
  if (id) return namedZone(id);

  const definition = calendar
    .getAllSubcomponents("vtimezone")
    .find((zone) => textOf(zone, "tzid").replace(/["\\]/g, "").trim() === name);
  const rules = definition?.getAllSubcomponents() ?? [];
  if (definition && rules.length > 0 && !rules.some(hasBrokenLine)) return definedZone(definition);

  const [, sign, hours, minutes = "00"] =
    /^\(?(?:UTC|GMT)?([+-])(\d\d?):?(\d\d)?\b/.exec(name) ?? [];
  return hours ? namedZone(`${sign ?? ""}${hours.padStart(2, "0")}:${minutes}`) : undefined;
}

/** Looks each name up once. */
export function zonesOf(calendar: ICAL.Component): (name: string) => Zone {
  const found = new Map<string, Zone | undefined>();
  return (name) => {
    if (!found.has(name)) found.set(name, findZone(calendar, name.trim()));
    const zone = found.get(name);
    if (zone) return zone;
    throw new Unreadable(`is in a time zone that we don’t know, “${name.slice(0, 60)}”`);
  };
}
