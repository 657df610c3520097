import { Refusal } from "./components.js";
import { dateReader, isWholeDay } from "./dates.js";

/** @typedef {import("./components.js").Property} Property */
/** @typedef {{ start: Date, end: Date }} Span */
/** @typedef {ReturnType<typeof dateReader>} DateReader */

const DAY_MS = 86_400_000;
const MAX_BUSY_TIMES = 20_000;

/** @type {(event: Property[], name: string) => Property | undefined} */
const first = (event, name) => event.find((property) => property.name === name);

/** Every value of a property that may come several times, each with a list. */
const listed = (/** @type {Property[]} */ event, /** @type {string} */ name) =>
  event
    .filter((property) => property.name === name)
    .flatMap((property) => property.value.split(",").map((part) => ({ ...property, value: part })))
    .filter(({ value }) => value);

/** @type {(at: Date, days: number) => Date} */
const addDays = (at, days) => new Date(at.getFullYear(), at.getMonth(), at.getDate() + days);

/** @param {Date} at */
const asDigits = (at) => at.toISOString().slice(0, 10).replaceAll("-", "");

/** @param {Property[]} event */
function isFree(event) {
  const says = (/** @type {string} */ name) => first(event, name)?.value;
  return (
    says("STATUS") === "CANCELLED" ||
    says("TRANSP") === "TRANSPARENT" ||
    says("X-MICROSOFT-CDO-BUSYSTATUS") === "FREE"
  );
}

/** Most of a calendar is its past, and comparing digits is far quicker than reading dates. */
function isLongOver(/** @type {Property[]} */ event, /** @type {Span} */ window) {
  const before = asDigits(new Date(window.start.getTime() - 2 * DAY_MS));
  const end = first(event, "DTEND")?.value;
  return (
    end !== undefined &&
    /^\d{8}/.test(end) &&
    end < before &&
    !first(event, "RRULE") &&
    !first(event, "RDATE")
  );
}

/** @type {(rule: string, start: Property) => string} */
function checkedRule(rule, start) {
  const countOf = (/** @type {string} */ part) =>
    new RegExp(`${part}=([^;]*)`).exec(rule)?.[1]?.split(",").length ?? 1;
  const perHour = countOf("BYMINUTE") * countOf("BYSECOND");
  const perDay = perHour * (rule.includes("FREQ=HOURLY") ? 24 : countOf("BYHOUR"));
  if (/FREQ=(SECONDLY|MINUTELY)/.test(rule) || perDay > 24) {
    throw new Refusal(
      "An event in the calendar repeats more than 24 times a day, which is over the limit.",
    );
  }
  // node-ical drops whatever stands before FREQ, and ends a timed series at the start of its last date.
  const parts = rule.split(";").filter((part) => part && !part.startsWith("X-"));
  return parts
    .sort((a, b) => Number(b.startsWith("FREQ=")) - Number(a.startsWith("FREQ=")))
    .map((part) => (/^UNTIL=\d{8}$/.test(part) && !isWholeDay(start) ? `${part}T235959` : part))
    .join(";");
}

/** @type {(event: Property[], window: Span, read: DateReader) => Span[]} */
function occurrences(event, window, read) {
  /** @type {(period: Property) => Span} */
  function readPeriod({ zone, value }) {
    const [from = "", to = ""] = value.split("/");
    if (to.includes("P")) return read({ zone, value: from }, [`DURATION:${to}`]);
    return { start: read({ zone, value: from }).start, end: read({ zone, value: to }).start };
  }
  const [start, end, duration, rule] = ["DTSTART", "DTEND", "DURATION", "RRULE"].map((name) =>
    first(event, name),
  );
  if (!start || first(event, "FREEBUSY")) return listed(event, "FREEBUSY").map(readPeriod);

  const series = read(start, [
    ...(duration ? [`DURATION:${duration.value}`] : []),
    ...(rule?.value ? [`RRULE:${checkedRule(rule.value, start)}`] : []),
  ]);
  const lengthMs = (end ? read(end).start : series.end).getTime() - series.start.getTime();
  // A whole day runs from midnight to midnight, even when the clocks change in it.
  const days = Math.max(1, Math.round(lengthMs / DAY_MS));
  const spanFrom = (/** @type {Date} */ at) => ({
    start: at,
    end: isWholeDay(start) ? addDays(at, days) : new Date(at.getTime() + lengthMs),
  });

  const from = new Date(window.start.getTime() - lengthMs - 2 * DAY_MS);
  const to = new Date(window.end.getTime() + 2 * DAY_MS);
  return [
    ...[series.start, ...(series.rrule?.between(from, to, true) ?? [])].map(spanFrom),
    ...listed(event, "RDATE").map((date) =>
      date.value.includes("/") ? readPeriod(date) : spanFrom(read(date).start),
    ),
  ];
}

/** Groups a series with the occurrences that were changed, and keeps the newest version of each. */
function bySeries(/** @type {Property[][]} */ events) {
  /** @type {Map<string, Map<string, Property[]>>} */
  const all = new Map();
  const sequence = (/** @type {Property[]} */ event) =>
    Number(first(event, "SEQUENCE")?.value ?? 0);
  events.forEach((event, index) => {
    const uid = first(event, "UID")?.value || `unnamed-${index}`;
    const versions = all.get(uid) ?? /** @type {Map<string, Property[]>} */ (new Map());
    const key = first(event, "RECURRENCE-ID")?.value ?? "";
    const known = versions.get(key);
    if (!known || sequence(event) > sequence(known)) versions.set(key, event);
    // Some programs give one UID to different events. Taking both as busy is the safe reading.
    else if (sequence(event) === sequence(known)) versions.set(`${key} ${index}`, event);
    all.set(uid, versions);
  });
  return [...all].map(([uid, versions]) => ({ uid, events: [...versions.values()] }));
}

/** @type {(events: Property[][], window: Span, read: DateReader) => Span[]} */
function busyInSeries(events, window, read) {
  const replaced = events.flatMap((event) => first(event, "RECURRENCE-ID") ?? []);
  const spans = events.flatMap((event) => {
    if (isFree(event) || isLongOver(event, window)) return [];
    const current = occurrences(event, window, read).filter(
      ({ start, end }) => start < end && start < window.end && end > window.start,
    );
    if (current.length === 0 || first(event, "RECURRENCE-ID")) return current;

    const start = first(event, "DTSTART");
    const removed = [...listed(event, "EXDATE"), ...replaced].map(({ zone, value }) => {
      if (start && isWholeDay(start))
        return read({ zone, value: value.slice(0, 8) }).start.getTime();
      // A bare date removes that day's occurrence of a timed series.
      const time = isWholeDay({ value }) ? (start?.value.slice(8) ?? "") : "";
      return read({ zone: zone ?? start?.zone, value: value + time }).start.getTime();
    });
    return current.filter((span) => !removed.includes(span.start.getTime()));
  });
  return [...new Map(spans.map((span) => [`${+span.start} ${+span.end}`, span])).values()];
}

/** @type {(calendar: import("./components.js").Calendar, window: Span, timeZone: string) => (Span & { uid: string })[]} */
export function busyTimesOf(calendar, window, timeZone) {
  const read = dateReader(calendar.zones, timeZone);
  /** @type {(Span & { uid: string })[]} */
  const busy = [];
  for (const { uid, events } of bySeries(calendar.events)) {
    for (const { start, end } of busyInSeries(events, window, read)) busy.push({ start, end, uid });
    if (busy.length > MAX_BUSY_TIMES) {
      const limit = MAX_BUSY_TIMES.toLocaleString("en-US");
      throw new Refusal(`The calendar has more than ${limit} busy times in the year ahead.`);
    }
  }
  return busy.sort((a, b) => +a.start - +b.start || +a.end - +b.end);
}
