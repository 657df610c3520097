import { expect, test } from "vitest";
import { calendarOf } from "~/testing/calendar";
import { readBusyTimes } from "./read-busy-times.server";
import { findBusyTimes } from "./reader/busy-times.server";

const window = { start: new Date("2027-03-08"), end: new Date("2027-03-20") };
const short = (at) => at.toISOString().slice(8, 16);

const questionOn = (file, options) => ({
  bytes: Buffer.from(file),
  window,
  host: { timeZone: "America/New_York", email: "maren@example.com" },
  ...options,
});

function busyIn(file, options) {
  const { busy, unread } = findBusyTimes(questionOn(file, options));
  expect(unread).toEqual([]);
  return busy.map(({ start, end }) => `${short(start)} ${short(end)}`);
}

/** The days on which it starts, from 2027 to 2029. */
function daysOf(event) {
  const window = { start: new Date("2027-01-01"), end: new Date("2030-01-01") };
  const { busy, unread } = findBusyTimes(questionOn(calendarOf(event), { window }));
  return [...busy.map(({ start }) => start.toISOString().slice(2, 10)), ...unread].join(" ");
}

test("a series keeps its local time, less its exceptions and plus its extra dates", () => {
  const zone = "TZID=Pacific Standard Time";
  const file = calendarOf(
    `UID:a RECURRENCE-ID;${zone}:20270401T090000 DTSTART:20270319T120000Z DURATION:PT15M`,
    `UID:a DTSTART;${zone}:20200107T090000 DTEND;${zone}:20200107T100000 RRULE:BYDAY=TU,TH;FREQ=WEEKLY EXDATE;TZID=Pacific \r\n Standard Time:202703\r\n 11T090000 RDATE;${zone}:20270313T090000`,
    `UID:a RECURRENCE-ID:20270318T160000Z DTSTART:20270318T160000Z DURATION:PT1H STATUS:CANCELLED`,
  );
  expect(busyIn(file)).toEqual([
    "09T17:00 09T18:00",
    "13T17:00 13T18:00",
    "16T16:00 16T17:00",
    "19T12:00 19T12:15",
  ]);
});

test("whole days and times without a zone are the owner's, across a change of the clocks", () => {
  const file = calendarOf(
    "UID:a DTSTART;VALUE=DATE:20270228 RRULE:FREQ=WEEKLY",
    "UID:b DTSTART:20270309T080000 DTEND:20270309T083000 RRULE:FREQ=WEEKLY;UNTIL=20270316",
    "UID:c DTSTART;VALUE=DATE:20270310 TRANSP:TRANSPARENT",
    "UID:d DTSTART;VALUE=DATE:20270311 X-MICROSOFT-CDO-BUSYSTATUS:FREE",
    "UID:e DTSTART;VALUE=DATE:19900317 RRULE:FREQ=YEARLY",
    "UID:f DTSTART:20050101T010000Z DURATION:PT5M RRULE:FREQ=DAILY;INTERVAL=1;UNTIL=20270308T010000Z",
  );
  expect(busyIn(file, { host: { timeZone: "america/new_york", email: null } })).toEqual([
    "07T05:00 08T05:00",
    "08T01:00 08T01:05",
    "09T13:00 09T13:30",
    "14T05:00 15T04:00",
    "16T12:00 16T12:30",
    "17T04:00 18T04:00",
  ]);
});

test("a zone that only the feed defines is used for the series and for its exceptions", () => {
  const zone =
    "BEGIN:VTIMEZONE\nTZID:Office\nBEGIN:STANDARD\nDTSTART:16010101T000000\nTZOFFSETFROM:+0530\nTZOFFSETTO:+0530\nEND:STANDARD\nEND:VTIMEZONE";
  const file = calendarOf(
    "UID:a DTSTART;TZID=Office:20270309T100000 DURATION:PT1H RRULE:FREQ=DAILY;COUNT=2 EXDATE;TZID=Office:20270309T100000",
  ).replace("VERSION:2.0", zone);
  expect(busyIn(Buffer.from(`\ufeff${file}`, "utf16le"))).toEqual(["10T04:30 10T05:30"]);
});

test.each([
  ["20270130", "MONTHLY;COUNT=3", "27-01-30 27-03-30 27-04-30"],
  ["20261031", "MONTHLY;UNTIL=20270601T000000Z", "27-01-31 27-03-31 27-05-31"],
  ["20240229", "YEARLY", "28-02-29"],
  ["20270131", "MONTHLY;BYMONTHDAY=28,29,30,31;BYSETPOS=-1;COUNT=3", "27-01-31 27-02-28 27-03-31"],
  ["20270129", "MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1;COUNT=2", "27-01-29 27-02-26"],
  ["20270517", "YEARLY;BYWEEKNO=20;BYDAY=MO;COUNT=2", "27-05-17 28-05-15"],
  ["20270105", "WEEKLY;INTERVAL=2;WKST=SU;BYDAY=TU,SU;COUNT=3;", "27-01-05 27-01-17 27-01-19"],
  ["20270105", "WEEKLY;COUNT=-1;UNTIL=20270113T000000Z;X-OWN=1", "27-01-05 27-01-12"],
  ["20270105", "WEEKLY;COUNT=2 RRULE:FREQ=MONTHLY;COUNT=2", "27-01-05 27-01-12 27-02-05"],
  ["20270105", "YEARLY;BYMONTH=2;BYMONTHDAY=30", "27-01-05"],
  ["19900101", "DAILY;COUNT=13516", "27-01-01 27-01-02"],
])("from %s, %s falls on the right days", (first, rule, days) => {
  expect(daysOf(`DTSTART;TZID=Europe/Oslo:${first}T120000 DURATION:PT1H RRULE:FREQ=${rule}`)).toBe(
    days,
  );
});

test.each([
  ["a date", "20270107"],
  ["Outlook in Berlin", "20270106T230000Z"],
  ["Outlook in Auckland", "20270106T110000Z"],
  ["Outlook in Honolulu", "20270107T100000Z"],
  ["the last second in UTC", "20270107T235959Z"],
  ["the last second in Denver", "20270108T065959Z"],
])("a series of whole days keeps its last day, and no more (%s)", (_, until) => {
  expect(daysOf(`DTSTART;VALUE=DATE:20270106 RRULE:FREQ=DAILY;UNTIL=${until}`)).toBe(
    "27-01-06 27-01-07",
  );
});

test("a change to this and later occurrences moves them all, until another change", () => {
  const at = (day, time) => `TZID=America/New_York:202703${day}T${time}00`;
  const onward = "UID:a RECURRENCE-ID;RANGE=THISANDFUTURE";
  const file = calendarOf(
    `UID:a DTSTART;${at("06", "0900")} DURATION:PT1H RRULE:FREQ=DAILY;INTERVAL=2`,
    `${onward};${at("10", "0900")} DTSTART;${at("11", "1300")} DURATION:PT30M`,
    `UID:a RECURRENCE-ID;${at("12", "0900")} DTSTART;${at("12", "0700")} DURATION:PT1H RRULE:FREQ=DAILY`,
    `${onward};${at("16", "0900")} DTSTART;${at("16", "0900")} STATUS:CANCELLED`,
  );
  expect(busyIn(file)).toEqual([
    "08T14:00 08T15:00",
    "11T18:00 11T18:30",
    "12T12:00 12T13:00",
    "15T17:00 15T17:30",
  ]);
});

test("the newest version counts, and a deleted occurrence takes its older change with it", () => {
  const file = calendarOf(
    "UID:a SEQUENCE:3 DTSTART:20270309T100000Z DURATION:PT1H RRULE:FREQ=DAILY;COUNT=2 EXDATE:20270310T100000Z",
    "UID:a SEQUENCE:2 RECURRENCE-ID:20270310T100000Z DTSTART:20270310T150000Z DURATION:PT1H",
    "UID:b DTSTART:20270311T100000Z DTEND:20270311T110000Z",
    "UID:b SEQUENCE:1 DTSTART:20200311T100000Z DTEND:20200311T110000Z",
    "UID:c DTSTART:20270312T110000Z DTEND:20270312T100000Z",
    "UID:d DTSTART:20270315T100000Z DURATION:PT1H RRULE:FREQ=DAILY;COUNT=2 EXDATE:20270315",
  );
  expect(busyIn(file)).toEqual(["09T10:00 09T11:00", "12T10:00 12T11:00", "16T10:00 16T11:00"]);
});

test("a meeting that the host declined is free, and one that a guest declined is not", () => {
  const declinedBy = (day, address) =>
    `UID:${day} DTSTART:202703${day}T100000Z DURATION:PT1H ATTENDEE;CN="Holt: M";PARTSTAT=DECLINED:MAILTO:${address}`;
  const file = calendarOf(
    declinedBy(10, "Maren@example.com"),
    declinedBy(11, "private@example.net"),
    declinedBy(12, "guest@example.com"),
  ).replace("VERSION:2.0", "X-WR-CALNAME:private@example.net");
  expect(busyIn(file)).toEqual(["12T10:00 12T11:00"]);
});

test("times without a zone follow the calendar's, and whole days stay the host's", () => {
  const file = calendarOf("UID:a DTSTART:20270309T100000 DURATION:PT1H", "UID:b DTSTART:20270311");
  expect(busyIn(file.replace("VERSION:2.0", "X-WR-TIMEZONE:Asia/Tokyo"))).toEqual([
    "09T01:00 09T02:00",
    "11T05:00 12T05:00",
  ]);
});

test.each([
  ['"Romance Standard Time:20270309T100000"', "09T09:00"],
  ["(UTC+05:30) Chennai, Kolkata, Mumbai, New Delhi:20270309T100000", "09T04:30"],
  ["/mozilla.org/20050126_1/Europe/Athens:20270309T100000", "09T08:00"],
  ['"tzone://Microsoft/Utc":20270309T100000', "09T10:00"],
  ["GMT-0330:20270309T100000", "09T13:30"],
  ["pacific standard time:20270309T100000", "09T18:00"],
  ["America/Chicago :20270309T100000", "09T16:00"],
  ["/mozilla.org/20050126_1/America/Argentina/Salta:20270309T100000", "09T13:00"],
])("the zone of %s is understood", (start, instant) => {
  const file = calendarOf(`DTSTART;TZID=${start} DURATION:PT1H\r\na title's stray second line`);
  expect(busyIn(file)).toEqual([expect.stringMatching(`^${instant}`)]);
});

test("a calendar that shares only its busy periods is read", () => {
  const file = calendarOf(
    "DTSTART:20270301T000000Z DTEND:20270401T000000Z FREEBUSY:20270309T100000Z/PT1H,20270310T100000Z/20270310T103000Z FREEBUSY;FBTYPE=FREE:20270311T100000Z/PT1H",
  ).replaceAll("VEVENT", "VFREEBUSY");
  expect(busyIn(file + file.replaceAll("202703", "202704"))).toEqual([
    "09T10:00 09T11:00",
    "10T10:00 10T10:30",
  ]);
});

test.each([
  "RRULE:freq=daily;count=2",
  "RRULE:FREQ=WEEKLY;COUNT=2;BYDAY=TU, WE",
  "RRULE:FREQ=DAILY;BYDAY=;COUNT=2",
  "RRULE:FREQ=DAILY;COUNT=3 EXDATE:20270311T100000Z,",
  "RRULE:FREQ=DAILY;COUNT=2 EXDATE;TZID=Europe/Paris:",
  "RDATE:20270310t100000z",
  'RDATE:20270310T100000Z ATTENDEE;CN="Bo;PARTSTAT=DECLINED:mailto:bo@example.com',
])("a series that is loosely written is read: %s", (lines) => {
  const cancelled = `${repeating("FREQ=OFTEN")} STATUS:CANCELLED`;
  const series = `DTSTART:20270309T100000Z DURATION:PT1H ${lines}`;
  for (const file of [calendarOf(series), calendarOf(series, cancelled)]) {
    expect(busyIn(file)).toEqual(["09T10:00 09T11:00", "10T10:00 10T11:00"]);
  }
});

const repeating = (rule) => `DTSTART:20270101T000000Z DURATION:PT1S RRULE:${rule}`;

test.each([
  [repeating("FREQ=SECONDLY"), "2027-01-01", "more than 24 times a day"],
  [repeating(`FREQ=DAILY;BYMINUTE=${[...Array(60).keys()]}`), "2027-01-01", "more than 24 times"],
  [repeating("INTERVAL=2"), "2027-01-01", "can’t read"],
  [repeating("FREQ=OFTEN"), "2027-01-01", "can’t read"],
  [
    "DTSTART:20200101T100000Z DTEND:20200101T110000Z RRULE:FREQ=WEEKLY;BYDAY=XX",
    "2020-01-01",
    "can’t read",
  ],
  ["DTSTART;TZID=Mars:20270309T100000 DURATION:PT1H", "2027-03-09", "“Mars”"],
  ["DTSTART:20270230T100000Z DURATION:PT1H", null, "can’t read"],
  ["DTSTART:soon", null, "can’t read"],
])(
  "an event that cannot be read is reported, and the others count (%#)",
  (event, startsOn, cause) => {
    const longOver = "DTSTART;TZID=Venus:20200309T100000 DTEND;TZID=Venus:20200309T110000";
    const file = calendarOf(event, longOver, "DTSTART:20270310T100000Z DURATION:PT1H");
    expect(findBusyTimes(questionOn(file))).toMatchObject({
      busy: [{ start: new Date("2027-03-10T10:00Z") }],
      unread: [{ startsOn, reason: expect.stringContaining(cause) }],
    });
  },
);

test.each([
  ["a web page", "<!doctype html><title>Sign in</title>", "web page, not a calendar"],
  ["an empty file", "", "is not an iCal"],
  ["half a calendar", calendarOf(repeating("FREQ=DAILY")).slice(0, -20), "incomplete"],
  ["an event that never ends", calendarOf("BEGIN:VEVENT"), "can’t read"],
])("%s is refused, with the cause", async (_, file, cause) => {
  await expect(readBusyTimes(questionOn(file))).rejects.toThrow(cause);
});

test("a reading that runs out of time is ended", async () => {
  const file = calendarOf(repeating("FREQ=HOURLY;BYMONTH=2;BYMONTHDAY=30;COUNT=999999999"));
  await expect(readBusyTimes(questionOn(file), 20)).rejects.toThrow("too much time or memory");
});
