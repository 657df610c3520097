import ical from "node-ical";
import { Refusal } from "./components.js";

/** @typedef {import("./components.js").Property} Property */
/** @typedef {import("node-ical").VEvent & { end: Date }} VEvent The parser gives every event an end. */

/** @param {Pick<Property, "value">} property */
export const isWholeDay = ({ value }) => /^\d{8}$/.test(value);

/** @type {(eventLines: string[], zoneLines?: string[]) => VEvent} */
function parseEvent(eventLines, zoneLines = []) {
  const lines = ["BEGIN:VCALENDAR", ...zoneLines, "BEGIN:VEVENT", "UID:it", ...eventLines];
  const parsed = ical.sync.parseICS([...lines, "END:VEVENT", "END:VCALENDAR"].join("\n"));
  return /** @type {VEvent} */ (parsed.it);
}

/** The zone as node-ical resolves it, or null where it would quietly use the machine's. */
function resolveZone(/** @type {string} */ name, /** @type {string[] | undefined} */ zoneLines) {
  const year = new Date().getUTCFullYear();
  const { tz } = parseEvent([`DTSTART;TZID="${name}":${year}0115T120000`], zoneLines).start;
  if (!tz) return null;
  if (/^\((UTC|GMT)?[+-]\d\d?:\d\d\)|^[+-]\d\d:?\d\d$/.test(tz)) return { tz, isFixed: true };
  try {
    return { tz: new Intl.DateTimeFormat("en", { timeZone: tz }).resolvedOptions().timeZone };
  } catch {
    return null;
  }
}

/** @type {(name: string, definition: string[] | undefined) => string} */
function findZone(name, definition) {
  const isCustom = /^(Customized Time Zone|tzone:|\(no TZ)/i.test(name);
  const byName = isCustom ? null : resolveZone(name, undefined);
  if (byName && !byName.isFixed) return byName.tz;

  // This is the one name for which node-ical reads the feed's own definition.
  const custom = "Customized Time Zone";
  const defined = definition && resolveZone(custom, definition.toSpliced(1, 0, `TZID:${custom}`));
  const zone = defined ?? byName;
  if (zone) return zone.tz;
  if (/^tzone:\/\/Microsoft\/Utc$/i.test(name)) return "UTC";
  throw new Refusal(`The calendar uses a time zone that we don’t know: “${name.slice(0, 60)}”.`);
}

/**
 * Reads dates and repeat rules with node-ical, one at a time. A time without a zone is the owner's.
 * @param {Map<string, string[]>} definitions
 * @param {string} ownerZone
 */
export function dateReader(definitions, ownerZone) {
  /** @type {Map<string, string>} */
  const zones = new Map();

  /** @type {(date: Pick<Property, "zone" | "value">, lines?: string[]) => VEvent} */
  return function eventStarting({ zone: name, value }, lines = []) {
    if (!/^\d{8}(T\d{6}Z?)?$/.test(value)) throw new RangeError("Not a date");
    if (isWholeDay({ value }) || value.endsWith("Z")) {
      return parseEvent([`DTSTART:${value}`, ...lines]);
    }
    if (name && !zones.has(name)) zones.set(name, findZone(name, definitions.get(name)));
    const zone = (name && zones.get(name)) || ownerZone;
    // The parser takes the quotes off any name but one in brackets, and then trips on a colon.
    const label = /^[+-]/.test(zone) ? `(UTC${zone})` : zone;
    return parseEvent([`DTSTART;TZID="${label}":${value}`, ...lines]);
  };
}
