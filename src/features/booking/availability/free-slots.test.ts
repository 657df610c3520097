import fc from "fast-check";
import { expect, test } from "vitest";
import { freeSlots } from "./free-slots";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const everyDay = (from, to) => [1, 2, 3, 4, 5, 6, 7].map((day) => ({ day, from, to }));

const toSpan = ([start, end]) => ({ start: new Date(start), end: new Date(end) });

function starts({ from, to, now = "2027-03-01T00:00:00Z", calls = [], busy = [], ...hours }) {
  const availability = {
    timeZone: "UTC",
    noticeHours: 0,
    bufferMinutes: 0,
    horizonDays: 365,
    ...hours,
  };
  return freeSlots({
    availability,
    calls: calls.map(toSpan),
    busy: busy.map(toSpan),
    window: { start: new Date(from), end: new Date(to) },
    now: new Date(now),
  }).map(({ start }) => start.toISOString().replace(":00.000", ""));
}

test("slots begin when her hours do, and the last one ends inside them", () => {
  expect(
    starts({ weekly: everyDay("09:15", "11:00"), from: "2027-03-03", to: "2027-03-04" }),
  ).toEqual(["2027-03-03T09:15Z", "2027-03-03T09:45Z", "2027-03-03T10:15Z"]);
});

test("9 AM in New York moves by an hour in UTC when the clocks go back", () => {
  const weekly = [1, 5].map((day) => ({ day, from: "09:00", to: "09:30" }));
  expect(
    starts({ timeZone: "America/New_York", weekly, from: "2027-11-05", to: "2027-11-09" }),
  ).toEqual(["2027-11-05T13:00Z", "2027-11-08T14:00Z"]);
});

test("1 PM in New York is 17:00 UTC on the day that the clocks go forward", () => {
  const weekly = everyDay("13:00", "13:30");
  expect(
    starts({ timeZone: "America/New_York", weekly, from: "2027-03-14", to: "2027-03-15" }),
  ).toEqual(["2027-03-14T17:00Z"]);
});

test("overnight hours in Manila give slots on both sides of midnight", () => {
  const weekly = [{ day: 3, from: "22:00", to: "06:00" }];
  const night = starts({ timeZone: "Asia/Manila", weekly, from: "2027-03-03", to: "2027-03-05" });

  expect(night).toHaveLength(16);
  expect([night[0], night[3], night[4], night[15]]).toEqual([
    "2027-03-03T14:00Z",
    "2027-03-03T15:30Z",
    "2027-03-03T16:00Z",
    "2027-03-03T21:30Z",
  ]);
  // A window that opens after her midnight still sees the rest of that night.
  expect(
    starts({ timeZone: "Asia/Manila", weekly, from: "2027-03-03T21:00Z", to: "2027-03-05" }),
  ).toEqual(["2027-03-03T21:00Z", "2027-03-03T21:30Z"]);
});

test("a buffer keeps the slots on both sides of a call free", () => {
  const calls = [["2027-03-03T10:00Z", "2027-03-03T10:30Z"]];
  const day = { weekly: everyDay("09:00", "11:30"), from: "2027-03-03", to: "2027-03-04", calls };

  expect(starts({ ...day, bufferMinutes: 15 })).toEqual(["2027-03-03T09:00Z", "2027-03-03T11:00Z"]);
  expect(starts(day)).toHaveLength(4);
});

test("nothing is offered inside her notice or past her horizon", () => {
  expect(
    starts({
      weekly: everyDay("09:00", "10:00"),
      noticeHours: 24,
      horizonDays: 2,
      now: "2027-03-01T09:10Z",
      from: "2027-02-01",
      to: "2027-04-01",
    }),
  ).toEqual(["2027-03-02T09:30Z", "2027-03-03T09:00Z"]);
});

// The oracle reads a wall clock with Intl, which shares nothing with the code under test.
test("a holiday removes its own night shift and the end of the one before", () => {
  const overrides = [{ startsOn: "2027-03-03", endsOn: "2027-03-03", ranges: [] }];
  expect(
    starts({ weekly: everyDay("23:30", "00:30"), overrides, from: "2027-03-02", to: "2027-03-05" }),
  ).toEqual(["2027-03-02T00:00Z", "2027-03-02T23:30Z", "2027-03-04T23:30Z"]);
});

test("a day that has reached its cap offers nothing, and busy times do not count toward it", () => {
  expect(
    starts({
      weekly: everyDay("09:00", "10:00"),
      dailyCap: 1,
      calls: [["2027-03-03T20:00Z", "2027-03-03T20:30Z"]],
      busy: [["2027-03-04T08:00Z", "2027-03-04T09:10Z"]],
      from: "2027-03-03",
      to: "2027-03-05",
    }),
  ).toEqual(["2027-03-04T09:30Z"]);
});

function readClock(ms, wallClock) {
  const parts = Object.fromEntries(
    wallClock.formatToParts(ms).map((part) => [part.type, part.value]),
  );
  return {
    date: `${parts.year}-${parts.month}-${parts.day}`,
    time: `${parts.hour}:${parts.minute}`,
  };
}

const daysAfter = (date, days) =>
  new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

function isWithinHours(ms, wallClock, { weekly, overrides }) {
  const { date, time } = readClock(ms, wallClock);
  const overrideOn = (on) =>
    overrides.find(({ startsOn, endsOn }) => startsOn <= on && on <= endsOn);
  const rangesOn = (on) =>
    overrideOn(on)?.ranges ?? weekly.filter(({ day }) => day % 7 === new Date(on).getUTCDay());
  const yesterday = daysAfter(date, -1);
  const lastNight = overrideOn(date) && !overrideOn(yesterday) ? [] : rangesOn(yesterday);
  return (
    rangesOn(date).some(({ from, to }) => time >= from && (to < from || time < to)) ||
    lastNight.some(({ from, to }) => to < from && time < to)
  );
}

test("no offered slot overlaps a call or a busy time, breaks a cap or leaves the host's hours, in any time zone", () => {
  const time = fc
    .tuple(fc.oneof(fc.nat(3), fc.nat(23)), fc.constantFrom("00", "15", "30", "45"))
    .map(([hour, minute]) => `${String(hour).padStart(2, "0")}:${minute}`);
  const range = fc
    .record({ day: fc.oneof(fc.constant(7), fc.integer({ min: 1, max: 7 })), from: time, to: time })
    .filter(({ from, to }) => from !== to);
  const availability = fc.record({
    timeZone: fc.oneof(
      fc.constantFrom(...Intl.supportedValuesOf("timeZone")),
      fc.constantFrom(
        "America/New_York",
        "Europe/London",
        "Australia/Lord_Howe",
        "America/Santiago",
      ),
    ),
    weekly: fc.array(range, { minLength: 1, maxLength: 4 }),
    noticeHours: fc.nat(24),
    bufferMinutes: fc.nat(90),
    horizonDays: fc.integer({ min: 3, max: 10 }),
    dailyCap: fc.option(fc.integer({ min: 1, max: 6 }), { freq: 2 }),
  });
  // Each of these weeks holds a change of the clocks somewhere.
  const week = fc.constantFrom("03-11", "03-25", "04-01", "09-02", "09-30", "10-28", "11-04");
  const callOffsets = fc.array(fc.nat((7 * DAY) / (5 * MINUTE)), { maxLength: 25 });

  const extras = fc.record({
    busy: fc.array(fc.tuple(fc.nat((7 * DAY) / MINUTE), fc.nat(600)), { maxLength: 6 }),
    special: fc.array(fc.tuple(fc.nat(6), fc.nat(1), fc.array(range, { maxLength: 2 })), {
      maxLength: 2,
    }),
  });

  let slotsSeen = 0;
  fc.assert(
    fc.property(availability, week, callOffsets, extras, (hours, week, callOffsets, extras) => {
      const now = Date.parse(`2027-${week}T00:00Z`);
      const overrides = extras.special.map(([day, more, ranges]) => ({
        startsOn: daysAfter(`2027-${week}`, day),
        endsOn: daysAfter(`2027-${week}`, day + more),
        ranges,
      }));
      const availability = { ...hours, overrides };
      const busy = extras.busy.map(([at, length]) =>
        toSpan([now + at * MINUTE, now + (at + length) * MINUTE]),
      );
      const calls = callOffsets
        .map((offset) => now + offset * 5 * MINUTE)
        .map((start) => ({ start: new Date(start), end: new Date(start + 30 * MINUTE) }));
      const window = { start: new Date(now), end: new Date(now + 7 * DAY) };
      const wallClock = new Intl.DateTimeFormat("en-US", {
        timeZone: availability.timeZone,
        year: "numeric",
        month: "2-digit",
        day: "2-digit",
        hour: "2-digit",
        minute: "2-digit",
        hourCycle: "h23",
      });
      const buffer = availability.bufferMinutes * MINUTE;
      const callDates = calls.map(({ start }) => readClock(start, wallClock).date);
      const callsOn = (date) => callDates.filter((each) => each === date).length;

      const slots = freeSlots({ availability, calls, busy, window, now: new Date(now) });
      slotsSeen += slots.length;
      const faulty = slots.filter(
        ({ start, end }) =>
          end - start !== 30 * MINUTE ||
          start - now < availability.noticeHours * 60 * MINUTE ||
          start - now > availability.horizonDays * DAY ||
          callsOn(readClock(start, wallClock).date) >= (availability.dailyCap ?? Infinity) ||
          [...calls, ...busy].some(
            (call) => +start < +call.end + buffer && +call.start < +end + buffer,
          ) ||
          [0, 14, 15, 29].some(
            (minute) => !isWithinHours(+start + minute * MINUTE, wallClock, availability),
          ),
      );
      expect(faulty).toEqual([]);
    }),
    { seed: 20270314, numRuns: 600 },
  );
  expect(slotsSeen).toBeGreaterThan(5000);
});
