import fc from "fast-check";
import { expect, test } from "vitest";
import { isServedOn } from "~/features/agreements/schedule";
import { addDays } from "~/platform/time/dates";
import { dateIn } from "~/platform/time/format";
import { periodsToSettle, servedRangesOf, settlePeriods } from "./balances/settle";
import { formatHours, readMinutes } from "./duration";
import { splitSpan } from "./entries/split-span";
import { totalMinutes } from "./model";
import { whatIsUnusual } from "./weeks/unusual";

test.each([
  ...[
    "1:30",
    "1.5",
    "1,5",
    "90m",
    "90 min",
    "1h30",
    "1h 30m",
    " 1.5 H ",
    "01:29:30",
    "１:３０",
  ].map((typed) => [typed, 90]),
  ...[
    [":45", 45],
    [".25", 15],
    ["2", 120],
    ["0", 0],
    ["0.83", 50],
    ["36:00", 2160],
  ],
  ...["", "abc", "-1", "1:75", "1:5", "1.5.2", "1e2", "1,5m", "1h 90m"].map((typed) => [
    typed,
    null,
  ]),
])("%j is read as %s minutes", (typed, minutes) => {
  expect(readMinutes(typed)).toBe(minutes);
});

test("hours are shown exactly", () => {
  expect([50, 2400, 725, -30].map(formatHours)).toEqual([
    "50 min",
    "40 h",
    "12 h 5 min",
    "−30 min",
  ]);
});

const zone = fc.constantFrom(
  ...["America/New_York", "Asia/Kolkata", "Pacific/Auckland", "America/Santiago"],
  ...["America/Havana", "Australia/Lord_Howe", "Pacific/Honolulu", "UTC"],
);
const day = (offset) => addDays("2027-01-01", offset);

test("minutes are conserved across any split into days, periods and pauses", () => {
  const given = fc.record({
    zones: fc.record({ assistant: zone, agency: zone }),
    spans: fc.array(fc.tuple(fc.nat(330 * 1440), fc.integer({ min: 1, max: 3000 })), {
      maxLength: 12,
    }),
    billingDay: fc.integer({ min: 1, max: 31 }),
    days: fc.tuple(fc.nat(60), fc.nat(300), fc.nat(300), fc.nat(45)),
    hoursPerMonth: fc.integer({ min: 1, max: 60 }),
    rolloverCapHours: fc.nat(30),
  });
  fc.assert(
    fc.property(
      given,
      ({ zones, spans, billingDay, days: [start, length, pause, paused], ...plan }) => {
        const at = (minutes) => new Date(Date.parse(day(0)) + minutes * 60_000);
        const pieces = spans.flatMap(([from, minutes]) =>
          splitSpan({ startsAt: at(from), endsAt: at(from + minutes) }, zones),
        );
        const worked = spans.reduce((sum, [, minutes]) => sum + minutes, 0);
        for (const { startsAt, endsAt, workedOn, agencyOn } of pieces) {
          for (const moment of [startsAt, new Date(endsAt - 1)]) {
            expect([dateIn(moment, zones.assistant), dateIn(moment, zones.agency)]).toEqual([
              workedOn,
              agencyOn,
            ]);
          }
        }

        const account = {
          billingDay,
          startsOn: day(start),
          endsOn: day(start + length),
          terms: [{ ...plan, startsOn: day(start), priceCents: 1000, overageCentsPerHour: 4500 }],
          pauses: [{ startsOn: day(pause), endsOn: day(pause + paused) }],
          movedInOn: null,
          openingRolloverMinutes: 0,
        };
        const periods = periodsToSettle(account, day(400)).map((period) => {
          const inside = servedRangesOf(account, period).flatMap(({ startsOn, endsOn }) =>
            pieces.filter(({ agencyOn }) => startsOn <= agencyOn && agencyOn <= endsOn),
          );
          return { ...period, approvedMinutes: totalMinutes(inside), pendingMinutes: 0 };
        });
        let unaccounted =
          worked - totalMinutes(pieces.filter(({ agencyOn }) => !isServedOn(account, agencyOn)));
        let handedOn = 0;
        for (const { includedMinutes, approved } of settlePeriods(account, periods)) {
          const { usedMinutes, leftMinutes, overMinutes, rolledOutMinutes } = approved;
          expect(includedMinutes + handedOn + overMinutes).toBe(usedMinutes + leftMinutes);
          expect(rolledOutMinutes).toBeLessThanOrEqual(
            Math.min(leftMinutes, plan.rolloverCapHours * 60),
          );
          handedOn = rolledOutMinutes;
          unaccounted -= usedMinutes;
        }
        expect(unaccounted).toBe(0);
      },
    ),
    { seed: 20270314, numRuns: 150 },
  );
});

test("an unusual week lists its reasons", () => {
  const on = (workedOn, hours, more = {}) => ({
    ...{ workedOn, minutes: hours * 60, workName: "Hana", isTraining: false },
    ...{ isApproved: false, isUnbilled: false, isOverage: false, ...more },
  });
  const placements = [{ startsOn: "2027-01-01", endsOn: null, hoursPerWeek: 10 }];
  const reasons = (time, more = {}) =>
    whatIsUnusual({
      startsOn: "2027-03-08",
      wasReturned: false,
      placements,
      timeOff: [],
      time,
      ...more,
    });
  const timeOff = [{ startsOn: "2027-03-09", endsOn: "2027-03-12" }];

  expect(reasons([on("2027-03-08", 6), on("2027-03-09", 6)])).toEqual([]);
  expect(reasons([on("2027-03-08", 2)], { timeOff })).toEqual([]);
  expect(reasons([])).toEqual(["No time logged"]);
  expect(reasons([on("2027-03-08", 4)])).toEqual(["4 h logged for clients, 10 h expected"]);
  expect(
    reasons([on("2027-03-09", 11, { isOverage: true })], { timeOff, wasReturned: true }),
  ).toEqual([
    "11 h logged for clients, 2 h expected",
    "11 h on Tue, Mar 9",
    "Time logged on a day off",
    "Hana is over the plan’s hours",
    "Previously returned",
  ]);
});
