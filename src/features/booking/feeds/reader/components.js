/** A reason for not reading a feed, in words for its owner. */
export class Refusal extends Error {}

/** @typedef {{ name: string, zone: string | undefined, value: string }} Property */
/** @typedef {{ events: Property[][], zones: Map<string, string[]> }} Calendar */

/** Titles, places, people and descriptions are dropped here, before anything else sees them. */
const kept =
  /^(UID|DTSTART|DTEND|DURATION|RRULE|RDATE|EXDATE|RECURRENCE-ID|SEQUENCE|STATUS|TRANSP|FREEBUSY|X-MICROSOFT-CDO-BUSYSTATUS)[;:]/i;

/** @param {Uint8Array} bytes */
function unfoldedLines(bytes) {
  const mark = Buffer.from(bytes.subarray(0, 2)).toString("hex");
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[mark] ?? "utf-8";
  const text = new TextDecoder(encoding)
    .decode(bytes)
    .trim()
    .replace(/\r+\n?/g, "\n");
  if (text.startsWith("<")) {
    throw new Refusal(
      "That address is a web page, not a calendar. Copy the calendar’s iCal (.ics) address.",
    );
  }
  if (!/^BEGIN:VCALENDAR/i.test(text)) {
    throw new Refusal("That address is not an iCal (.ics) calendar.");
  }
  if (!/^END:VCALENDAR/im.test(text.slice(-1000))) {
    throw new Refusal("The calendar file is incomplete.");
  }
  return text
    .replace(/\n[ \t]/g, "")
    .split("\n")
    .map((line) => line.trim());
}

/** @param {string} text */
const asZoneName = (text) => text.replace(/["\\]/g, "").trim();

/** @type {(line: string) => Property} */
function toProperty(line) {
  const name = line.slice(0, line.search(/[;:]/)).toUpperCase();
  if (name === "UID") return { name, zone: undefined, value: line.slice(4) };
  // Outlook leaves colons unquoted in a zone's name, and none of these values has one.
  const colon = line.lastIndexOf(":");
  const head = line.slice(0, colon);
  const zone = /;TZID=("[^"]*"|[^;]*)/i.exec(head)?.[1];
  const value = /;FBTYPE=FREE/i.test(head)
    ? ""
    : line
        .slice(colon + 1)
        .replace(/\s/g, "")
        .toUpperCase();
  return { name, zone: zone && asZoneName(zone), value };
}

/** @type {(bytes: Uint8Array) => Calendar} */
export function splitCalendar(bytes) {
  /** @type {Calendar} */
  const calendar = { events: [], zones: new Map() };
  /** @type {string[]} */
  const open = [];
  /** @type {Property[]} */
  let event = [];
  /** @type {string[]} */
  let zone = [];
  const isEvent = () => open.at(-1) === "VEVENT" || open.at(-1) === "VFREEBUSY";

  for (const line of unfoldedLines(bytes)) {
    if (/^BEGIN:/i.test(line)) {
      open.push(line.slice(6).toUpperCase());
      if (isEvent()) calendar.events.push((event = []));
      if (open.at(-1) === "VTIMEZONE") zone = [];
    }
    if (open[1] === "VTIMEZONE") {
      if (/^TZID:/i.test(line)) calendar.zones.set(asZoneName(line.slice(5)), zone);
      else zone.push(line);
    }
    if (isEvent() && kept.test(line)) event.push(toProperty(line));
    if (/^END:/i.test(line)) open.pop();
  }
  return calendar;
}
