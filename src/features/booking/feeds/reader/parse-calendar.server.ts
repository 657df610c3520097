import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import ICAL from "ical.js";
import { FeedProblem } from "../model";

/** Titles, places and descriptions are dropped unread, so nothing in them can spoil a feed. */
const NEEDED =
  /^(BEGIN|END|X-WR-(TIMEZONE|CALNAME)|TZID|TZOFFSET(FROM|TO)|UID|DTSTART|DTEND|DURATION|RRULE|RDATE|EXDATE|RECURRENCE-ID|SEQUENCE|STATUS|TRANSP|FREEBUSY|X-MICROSOFT-CDO-BUSYSTATUS|ATTENDEE(?=.*;PARTSTAT="?DECLINED))[;:].*\S/gim;

/** Outlook leaves a zone's colons unquoted, or closes the quotes after the time. */
const LOOSELY_QUOTED = /;TZID="?([^";\n]*):(\d{8}[\dT,]*)"?$/gm;

// Without this, a date that does not say VALUE=DATE would be read as a broken time.
ICAL.design.strict = false;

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
  const parsed = ICAL.parse(tidy) as unknown[];
  const calendars = (typeof parsed[0] === "string" ? [parsed] : parsed) as unknown[][];
  return calendars.map((calendar) => new ICAL.Component(calendar));
}

export const textOf = (component: ICAL.Component, name: string): string =>
  component.getFirstPropertyValue(name)?.toString() ?? "";

/** A property's values as the file has them. The library's own times would roll a bad date over. */
export const valuesOf = <Value>(property: ICAL.Property) => property.jCal.slice(3) as Value[];

export const parameterOf = (property: ICAL.Property, name: string) =>
  property.getFirstParameter(name) as string | undefined;
