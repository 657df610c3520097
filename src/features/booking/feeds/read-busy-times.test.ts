import { expect, test } from "vitest";
import { calendarOf } from "~/testing/calendar";
import { readBusyTimes } from "./read-busy-times.server";

const window = { start: new Date("2027-03-08"), end: new Date("2027-03-20") };
const short = (at) => at.toISOString().slice(8, 16);

async function busyIn(file, options) {
  const busy = await readBusyTimes(Buffer.from(file), {
    window,
    timeZone: "America/New_York",
    ...options,
  });
  return busy.map(({ start, end }) => `${short(start)} ${short(end)}`);
}

test("a series keeps its local time, less its exceptions and plus its extra dates", async () => {
  const zone = "TZID=Pacific Standard Time";
  const file = calendarOf(
    `UID:a RECURRENCE-ID;${zone}:20270401T090000 DTSTART:20270319T120000Z DURATION:PT15M`,
    `UID:a DTSTART;${zone}:20200107T090000 DTEND;${zone}:20200107T100000 RRULE:BYDAY=TU,TH;FREQ=WEEKLY EXDATE;${zone}:202703 \r\n 11T090000 RDATE;${zone}:20270313T090000`,
    `UID:a RECURRENCE-ID:20270318T160000Z DTSTART:20270318T160000Z DURATION:PT1H STATUS:CANCELLED`,
  );
  expect(await busyIn(file)).toEqual([
    "09T17:00 09T18:00",
    "13T17:00 13T18:00",
    "16T16:00 16T17:00",
    "19T12:00 19T12:15",
  ]);
});

test("whole days and times without a zone are the owner's, across a change of the clocks", async () => {
  const file = calendarOf(
    "UID:a DTSTART;VALUE=DATE:20270228 RRULE:FREQ=WEEKLY",
    "UID:b DTSTART:20270309T080000 DTEND:20270309T083000 RRULE:FREQ=WEEKLY;UNTIL=20270316",
    "UID:c DTSTART;VALUE=DATE:20270310 TRANSP:TRANSPARENT",
    "UID:d DTSTART;VALUE=DATE:20270311 X-MICROSOFT-CDO-BUSYSTATUS:FREE",
    "UID:e DTSTART;VALUE=DATE:19900317 RRULE:FREQ=YEARLY",
    "UID:f DTSTART:20050101T010000Z DURATION:PT5M RRULE:FREQ=DAILY;INTERVAL=1;UNTIL=20270308T010000Z",
  );
  expect(await busyIn(file, { timeZone: "america/new_york" })).toEqual([
    "07T05:00 08T05:00",
    "08T01:00 08T01:05",
    "09T13:00 09T13:30",
    "14T05:00 15T04:00",
    "16T12:00 16T12:30",
    "17T04:00 18T04:00",
  ]);
});

test("a zone that only the feed defines is used for the series and for its exceptions", async () => {
  const zone =
    "BEGIN:VTIMEZONE\nTZID:Office\nBEGIN:STANDARD\nDTSTART:16010101T000000\nTZOFFSETFROM:+0530\nTZOFFSETTO:+0530\nEND:STANDARD\nEND:VTIMEZONE";
  const file = calendarOf(
    "UID:a DTSTART;TZID=Office:20270309T100000 DURATION:PT1H RRULE:FREQ=DAILY;COUNT=2 EXDATE;TZID=Office:20270309T100000",
  ).replace("VERSION:2.0", zone);
  expect(await busyIn(Buffer.from(`\ufeff${file}`, "utf16le"))).toEqual(["10T04:30 10T05:30"]);
});

const repeating = (rule) =>
  calendarOf(`UID:a DTSTART:20270101T000000Z DURATION:PT1S RRULE:${rule}`);

test.each([
  ["a web page", "<!doctype html><title>Sign in</title>", "web page, not a calendar"],
  ["an empty file", "", "is not an iCal"],
  ["half a calendar", repeating("FREQ=DAILY").slice(0, -20), "incomplete"],
  ["a per-second rule", repeating("FREQ=SECONDLY"), "more than 24 times a day"],
  [
    "a daily rule for every minute",
    repeating(`FREQ=DAILY;BYMINUTE=${[...Array(60).keys()]}`),
    "more than 24 times a day",
  ],
  [
    "a rule that never matches a date",
    repeating("FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30"),
    "never ends",
  ],
  ["an unknown zone", calendarOf("DTSTART;TZID=Mars:20270309T100000 DURATION:PT1H"), "“Mars”"],
  ["a broken date", calendarOf("DTSTART:soon"), "cannot read"],
])("%s is refused, with the cause", async (_, file, cause) => {
  await expect(busyIn(file)).rejects.toThrow(cause);
});

test("a reading that runs out of time is ended", async () => {
  const file = repeating("FREQ=HOURLY;BYMONTH=2;BYMONTHDAY=30;COUNT=999999999");
  await expect(busyIn(file, { timeLimitMs: 20 })).rejects.toThrow("too much time or memory");
});
