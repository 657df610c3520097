import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays, daysIn } from "~/platform/time/dates";
import { isServedOn, periodOn, periodsUntil } from "./schedule";

const plan = { hoursPerMonth: 40, priceCents: 150_000, rolloverCapHours: 10 };
const scheduleOf = (startsOn, billingDay, more = {}) => ({
  startsOn,
  billingDay,
  endsOn: null,
  terms: [{ ...plan, startsOn }],
  pauses: [],
  ...more,
});

test("a billing day of January 31 falls on February 28, and then on March 31", () => {
  const periods = periodsUntil(scheduleOf("2027-01-31", 31), "2027-03-31");
  expect(periods).toMatchObject([
    { startsOn: "2027-01-31", endsOn: "2027-02-27", priceCents: 150_000 },
    { startsOn: "2027-02-28", endsOn: "2027-03-30", priceCents: 150_000 },
    { startsOn: "2027-03-31", endsOn: "2027-04-29", priceCents: 150_000 },
  ]);
});

test("paused days and days after the end take their share off the hours and the price", () => {
  const schedule = scheduleOf("2027-03-01", 1, {
    endsOn: "2027-04-20",
    pauses: [{ startsOn: "2027-03-31", endsOn: "2027-04-05" }],
  });
  expect(periodsUntil(schedule, "2027-12-31")).toMatchObject([
    { servedDays: 30, monthDays: 31, includedMinutes: 2323, priceCents: 145_161 },
    { servedDays: 15, monthDays: 30, includedMinutes: 1200, priceCents: 75_000 },
  ]);
  expect(periodOn(schedule, "2027-04-21")).toBeNull();
});

test("periods hold every day once, and count as served the days that are", () => {
  const days = fc.nat(400);
  const property = fc.property(
    fc.record({ start: days, length: days, pause: days, away: days }),
    fc.integer({ min: 1, max: 31 }),
    ({ start, length, pause, away }, billingDay) => {
      const startsOn = addDays("2027-12-01", start);
      const on = (day) => addDays(startsOn, day);
      const pauses = [{ startsOn: on(pause), endsOn: on(pause + away) }];
      const schedule = scheduleOf(startsOn, billingDay, { endsOn: on(length), pauses });
      const sum = (of) => periodsUntil(schedule, "2099-01-01").reduce((n, p) => n + of(p), 0);

      const dates = Array.from({ length: length + 1 }, (_, day) => on(day));
      expect(sum(daysIn)).toBe(dates.length);
      expect(sum((p) => p.servedDays)).toBe(dates.filter((d) => isServedOn(schedule, d)).length);
    },
  );
  fc.assert(property, { seed: 7, numRuns: 100 });
});
