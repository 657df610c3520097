import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import ICAL from "ical.js";
import { FeedProblem } from "../model";

/** Titles, places and descriptions are dropped unread, so nothing in them can spoil a feed. */
const NEEDED =
  /^(BEGIN|END|X-WR-(TIMEZONE|CALNAME)|TZID|TZOFFSET(FROM|TO)|UID|DTSTART|DTEND|DURATION|RRULE|RDATE|EXDATE|RECURRENCE-ID|SEQUENCE|STATUS|TRANSP|FREEBUSY|X-MICROSOFT-CDO-BUSYSTATUS|ATTENDEE(?=.*;PARTSTAT="?DECLINED))[;:].*\S/gim;

/** Outlook leaves a zone's colons unquoted, or closes the quotes after the time. */
const LOOSELY_QUOTED = /;TZID="?([^";\n]*):(\d{8}[\dT,]*)"?$/gm;

const DATES_OR_RULE =
  /^((DTSTART|DTEND|DURATION|RRULE|RDATE|EXDATE|RECURRENCE-ID|FREEBUSY)(?:;.*)?:)(.*)$/gim;

/** Stands in for a line that the parser refuses. */
const BROKEN = "x-broken";

// Without this, a date that does not say VALUE=DATE would be read as a broken time.
ICAL.design.strict = false;

/** Some programs write these in lower case, with spaces, or with parts that are left empty. */
function tidyValue(_line: string, head: string, name: string, written: string): string {
  const value = written
    .toUpperCase()
    .replace(/\s/g, "")
    .replace(/,(?=[,;]|$)|\bBY[A-Z]+=(?:;|$)/g, "");
  return value || !/^(RRULE|RDATE|EXDATE)$/i.test(name) ? head + value : "";
}

function markIfBroken(line: string): string {
  try {
    if (!/^(BEGIN|END):/i.test(line)) ICAL.parse.property(line);
    return line;
  } catch {
    // Without its attendee an event is still busy, which is the safe reading.
    return /^ATTENDEE/i.test(line) ? "" : `${BROKEN}:true`;
  }
}

/** The parser gives up at one bad line, which must cost only the event that it is in. */
function parseLines(text: string) {
  try {
    return ICAL.parse(text) as unknown[];
  } catch {
    return ICAL.parse(text.replace(/.+/g, markIfBroken)) as unknown[];
  }
}

export const hasBrokenLine = (component: ICAL.Component): boolean => component.hasProperty(BROKEN);

/** Gives each calendar in the file. There is nearly always one. */
export function parseCalendars(bytes: Uint8Array): ICAL.Component[] {
  const text = legacyHookDecode(bytes, "utf-8").trim();
  if (text.startsWith("<")) {
    throw new FeedProblem(
      "That address is a web page, not a calendar. Copy the calendar’s iCal (.ics) address.",
    );
  }
  if (!/^BEGIN:VCALENDAR/i.test(text)) {
    throw new FeedProblem("That address is not an iCal (.ics) calendar.");
  }
  if (!/^END:VCALENDAR/im.test(text.slice(-1000))) {
    throw new FeedProblem("The calendar file is incomplete.");
  }
  const lines = text.replace(/[\r\n]+[ \t]/g, "").match(NEEDED) ?? [];
  const tidy = lines.join("\n").replace(LOOSELY_QUOTED, ';TZID="$1":$2');
  const parsed = parseLines(tidy.replace(DATES_OR_RULE, tidyValue));
  const calendars = (typeof parsed[0] === "string" ? [parsed] : parsed) as unknown[][];
  return calendars.map((calendar) => new ICAL.Component(calendar));
}

export const textOf = (component: ICAL.Component, name: string): string =>
  component.getFirstPropertyValue(name)?.toString() ?? "";

/** A property's values as the file has them. The library's own times would roll a bad date over. */
export const valuesOf = <Value>(property: ICAL.Property) => property.jCal.slice(3) as Value[];

export const parameterOf = (property: ICAL.Property, name: string) =>
  property.getFirstParameter(name) as string | undefined;
