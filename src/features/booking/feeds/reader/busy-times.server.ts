import type ICAL from "ical.js";
import { z } from "zod";
import { DAY_MS } from "~/platform/time/durations";
import type { Span } from "../../availability/free-slots";
import { FeedProblem, type Unread } from "../model";
import {
  hasBrokenLine,
  parameterOf,
  parseCalendars,
  textOf,
  valuesOf,
} from "./parse-calendar.server";
import type { Rule } from "./repeats.server";
import { busyPeriodsOf } from "./series.server";
import { type Period, requireWhole, spanOf, timesOf } from "./times.server";
import { Unreadable } from "./zones.server";

const MOST_BUSY_TIMES = 20_000;

export type Question = {
  bytes: Uint8Array;
  window: Span;
  host: { timeZone: string; email: string | null };
};
export type BusyTimes = { busy: (Span & { uid: string })[]; unread: Unread[] };

const rawDate = (event: ICAL.Component, name: string) =>
  /^\d{4}-\d\d-\d\d/.exec(String(event.getFirstProperty(name)?.jCal[3]))?.[0];

/** Most of a calendar is its past, and comparing digits is far quicker than reading times. */
function isOverBefore(date: string, event: ICAL.Component): boolean {
  const [start, end] = [rawDate(event, "dtstart"), rawDate(event, "dtend")];
  if (!start || !end || event.hasProperty("rdate") || hasBrokenLine(event)) return false;
  const lastStarts = event
    .getAllProperties("rrule")
    .flatMap((property) => valuesOf<Rule>(property).map(({ until = "" }) => until.slice(0, 10)));
  const length = Math.abs(Date.parse(end) - Date.parse(start));
  return [start, ...lastStarts].every((last) => Date.parse(last) + length < Date.parse(date));
}

/** Google names a calendar by its owner's address, which need not be the one that the host has here. */
function freeFor(calendar: ICAL.Component, email: string | null) {
  const own = [email, textOf(calendar, "x-wr-calname")].flatMap((address) =>
    address ? `mailto:${address.toLowerCase()}` : [],
  );
  const isOwnRefusal = (attendee: ICAL.Property) =>
    parameterOf(attendee, "partstat")?.toUpperCase() === "DECLINED" &&
    valuesOf<string>(attendee).some((address) => own.includes(address.toLowerCase()));
  return (event: ICAL.Component) =>
    textOf(event, "status").toUpperCase() === "CANCELLED" ||
    textOf(event, "transp").toUpperCase() === "TRANSPARENT" ||
    textOf(event, "x-microsoft-cdo-busystatus").toUpperCase() === "FREE" ||
    event.getAllProperties("attendee").some(isOwnRefusal);
}

/** Each series, and each list of busy periods, with the way to read it. */
function* partsOf(calendar: ICAL.Component, { window, host }: Question) {
  const times = timesOf(calendar, host.timeZone);
  const [from, to] = [window.start.getTime(), window.end.getTime()];
  const reading = { times, from, to, isFree: freeFor(calendar, host.email) };
  const longAgo = new Date(from - 2 * DAY_MS).toISOString().slice(0, 10);

  const series = new Map<string, ICAL.Component[]>();
  const lists = calendar.getAllSubcomponents("vfreebusy");
  // A list that names no periods is itself one.
  const events = [
    ...calendar.getAllSubcomponents("vevent"),
    ...lists.filter((list) => !list.hasProperty("freebusy")),
  ];
  for (const [place, event] of events.entries()) {
    const uid = textOf(event, "uid") || `unnamed-${place}`;
    if (!series.get(uid)?.push(event)) series.set(uid, [event]);
  }
  for (const [uid, versions] of series) {
    if (versions.every((event) => isOverBefore(longAgo, event))) continue;
    yield { uid, first: versions[0], read: () => busyPeriodsOf(versions, reading) };
  }
  for (const list of lists.filter((one) => one.hasProperty("freebusy"))) {
    const busy = list
      .getAllProperties("freebusy")
      .filter((one) => parameterOf(one, "fbtype")?.toUpperCase() !== "FREE");
    const read = () => {
      requireWhole(list);
      return busy.flatMap((one) => times.listPeriods(one));
    };
    yield { uid: textOf(list, "uid"), first: list, read };
  }
}

function spansWithin(window: Span, periods: Period[]): Span[] {
  const distinct = new Map(periods.map(spanOf).map((span) => [String(span), span]));
  return [...distinct.values()]
    .map(([from, to]) => ({ start: new Date(from), end: new Date(to) }))
    .filter(({ start, end }) => start < end && start < window.end && end > window.start);
}

/** One event that cannot be read is reported, and the others still count. */
export function findBusyTimes(question: Question): BusyTimes {
  const { busy, unread }: BusyTimes = { busy: [], unread: [] };
  for (const calendar of parseCalendars(question.bytes)) {
    for (const { uid, first, read } of partsOf(calendar, question)) {
      try {
        for (const span of spansWithin(question.window, read())) busy.push({ ...span, uid });
      } catch (error) {
        // A library's message may quote the feed, so it goes no further.
        const reason =
          error instanceof Unreadable
            ? error.message
            : "has a date or a repeat rule that we can’t read";
        const date = z.iso.date().safeParse(first && rawDate(first, "dtstart"));
        unread.push({ startsOn: date.data ?? null, reason });
      }
      if (busy.length > MOST_BUSY_TIMES) {
        const limit = MOST_BUSY_TIMES.toLocaleString("en-US");
        throw new FeedProblem(`The calendar has more than ${limit} busy times in the year ahead.`);
      }
    }
  }
  busy.sort((one, other) => +one.start - +other.start || +one.end - +other.end);
  return { busy, unread };
}
