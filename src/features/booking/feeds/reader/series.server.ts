// A series is the events that share a UID: one that may repeat, and the changes to its occurrences.
import type ICAL from "ical.js";
import { DAY_MS } from "~/platform/time/durations";
import { parameterOf, textOf, valuesOf } from "./parse-calendar.server";
import { repeatsOf, type Rule } from "./repeats.server";
import { instantOf, type Period, type Time, type Times } from "./times.server";

type Event = ICAL.Component;
export type Reading = { times: Times; from: number; to: number; isFree: (event: Event) => boolean };

const sequenceOf = (event: Event) => Number(textOf(event, "sequence")) || 0;
const isChange = (event: Event) => event.hasProperty("recurrence-id");
const dayOf = ({ reading }: Time) => Math.floor(reading / DAY_MS);

/** A bare date names that day's occurrence of a timed series. */
const isSame = (one: Time, other: Time) =>
  one.isDay || other.isDay
    ? dayOf(one) === dayOf(other)
    : Math.abs(one.reading - other.reading) < 2 * DAY_MS && instantOf(one) === instantOf(other);

/** Some programs give one UID to different events, so versions that tie all count as busy. */
function newestVersions(events: Event[]): Event[] {
  const newest = new Map<string, number>();
  const keyOf = (event: Event) =>
    JSON.stringify(event.getFirstProperty("recurrence-id")?.jCal[3] ?? "");
  for (const event of events) {
    newest.set(keyOf(event), Math.max(newest.get(keyOf(event)) ?? -Infinity, sequenceOf(event)));
  }
  return events.filter((event) => sequenceOf(event) === newest.get(keyOf(event)));
}

/** Every occurrence that may touch the window, even after a move by `slack` milliseconds. */
function occurrencesOf(event: Event, { times, from, to }: Reading, slack = 0): Period[] {
  const first = times.firstPeriod(event);
  if (!first) return [];
  const margin = Math.abs(first.length) + slack + 2 * DAY_MS;
  const repeats = event
    .getAllProperties("rrule")
    .flatMap((property) => valuesOf<Rule>(property))
    .flatMap((rule) => repeatsOf(rule, first.start, [from - margin, to + margin]))
    .map((start) => ({ ...first, start }));
  const added = event.getAllProperties("rdate").flatMap((one) => times.listPeriods(one, first));
  const excluded = times.listTimes(event, "exdate", first.start.zone);
  return [first, ...repeats, ...added].filter(
    ({ start }) => !excluded.some((time) => isSame(time, start)),
  );
}

/** A change to one occurrence and all that follow it, as what it does to each of them. */
function onwardChange(change: Event, original: Time, reading: Reading) {
  const { start, length } = reading.times.firstPeriod(change) ?? { start: original, length: 0 };
  const shift =
    start.zone === original.zone
      ? start.reading - original.reading
      : instantOf(start) - instantOf(original);
  // One with a rule of its own is a series in its own right, which takes over from here.
  const endsSeries = reading.isFree(change) || change.hasProperty("rrule");
  return {
    since: instantOf(original),
    reach: Math.abs(shift) + Math.abs(length),
    apply: (time: Time): Period[] =>
      endsSeries ? [] : [{ start: { ...time, reading: time.reading + shift }, length }],
  };
}

function isOnward(change: Event): boolean {
  const id = change.getFirstProperty("recurrence-id");
  return id !== null && parameterOf(id, "range")?.toUpperCase() === "THISANDFUTURE";
}

function unchangedPeriods(event: Event, changes: Event[], reading: Reading): Period[] {
  const isFree = reading.isFree(event);
  if (isFree && !changes.some(isOnward)) return [];
  const zone = reading.times.firstPeriod(event)?.start.zone;
  const originalsOf = (change: Event) => reading.times.listTimes(change, "recurrence-id", zone);
  const replaced = changes.flatMap(originalsOf);
  const onward = changes
    .filter(isOnward)
    .flatMap((change) => originalsOf(change).map((time) => onwardChange(change, time, reading)))
    .sort((one, other) => other.since - one.since);

  return occurrencesOf(event, reading, Math.max(0, ...onward.map(({ reach }) => reach)))
    .filter(({ start }) => !replaced.some((time) => isSame(time, start)))
    .flatMap((period) => {
      const latest = onward.find(({ since }) => since <= instantOf(period.start));
      return latest?.apply(period.start) ?? (isFree ? [] : [period]);
    });
}

/** A calendar may keep the change to an occurrence that a later version of the series deleted. */
function isDeletedSince(change: Event, event: Event, { times }: Reading): boolean {
  if (sequenceOf(event) <= sequenceOf(change) || !event.hasProperty("exdate")) return false;
  const zone = times.firstPeriod(event)?.start.zone;
  const [original] = times.listTimes(change, "recurrence-id", zone);
  return times.listTimes(event, "exdate", zone).some((time) => original && isSame(time, original));
}

export function busyPeriodsOf(versions: Event[], reading: Reading): Period[] {
  const newest = newestVersions(versions);
  const [changes, events] = [newest.filter(isChange), newest.filter((one) => !isChange(one))];
  const changed = changes
    .filter((change) => !reading.isFree(change))
    .filter((change) => !events.some((event) => isDeletedSince(change, event, reading)))
    // Some programs copy the series' rule into the change of a single occurrence.
    .flatMap((change) =>
      isOnward(change) ? occurrencesOf(change, reading) : (reading.times.firstPeriod(change) ?? []),
    );
  return [...events.flatMap((event) => unchangedPeriods(event, changes, reading)), ...changed];
}
