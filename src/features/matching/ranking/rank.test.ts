import { expect, test } from "vitest";
import { commonTools, startingSkills } from "~/features/assistants/skills/model";
import { suggestBrief } from "../search/suggest-brief";
import { overlapFrom, overlapInWeek } from "./overlap";
import { rankAssistants } from "./rank";

const weekdays = [1, 2, 3, 4, 5];
const works = (timeZone, from, to, days = weekdays) => ({
  timeZone,
  workingHours: { days, from, to },
});
const NEW_YORK = "America/New_York";

// prettier-ignore
test.each([
  ["the same zone", NEW_YORK, "2027-02-01", works(NEW_YORK, "09:00", "17:00"), 8],
  ["three days of five", NEW_YORK, "2027-02-01", works(NEW_YORK, "09:00", "17:00", [1, 2, 3]), 4.8],
  ["a night shift in Manila, in winter", NEW_YORK, "2027-02-01", works("Asia/Manila", "22:00", "04:00"), 6],
  ["the same shift in summer", NEW_YORK, "2027-06-07", works("Asia/Manila", "20:00", "02:00"), 5],
  ["a Manila morning, which is the day before in Los Angeles", "America/Los_Angeles", "2027-02-03", works("Asia/Manila", "05:00", "13:00"), 3.2],
  ["half an hour's offset", "Europe/London", "2027-02-01", works("Asia/Kolkata", "09:00", "17:00"), 2.5],
  ["London before America's clocks change", NEW_YORK, "2027-03-08", works("Europe/London", "09:00", "17:00"), 3],
  ["London in a week that they change in", NEW_YORK, "2027-03-11", works("Europe/London", "09:00", "17:00"), 3.6],
  ["London before its own change", NEW_YORK, "2027-03-15", works("Europe/London", "09:00", "17:00"), 4],
  ["either side of the date line", "Pacific/Honolulu", "2027-02-01", works("Pacific/Kiritimati", "09:00", "17:00", [2, 3, 4, 5, 6]), 8],
  ["no shared hour", NEW_YORK, "2027-02-01", works("Asia/Manila", "09:00", "17:00"), 0],
])("overlap: %s", (_, clientZone, firstDay, worker, hours) => {
  expect(overlapInWeek(clientZone, firstDay)(worker)).toBe(hours);
});

test("overlap knows the season in which it is least", () => {
  const nairobi = works("Africa/Nairobi", "12:00", "20:00");
  expect(overlapFrom(NEW_YORK, "2027-06-07")(nairobi)).toEqual({ hours: 4, leastHours: 3 });
});

const brief = {
  skills: ["Operations", "Calendar and inbox"],
  tools: [],
  languages: [],
  hoursPerMonth: 40,
  overlapHours: 4,
  timeZone: NEW_YORK,
  isUsOnly: false,
  notes: "",
};

const person = (name, more = {}) => ({
  ...works("America/Chicago", "09:00", "17:00"),
  ...{ id: name, name, status: "available", skills: brief.skills, certifications: ["Certified"] },
  ...{ tools: [], languages: [], testScore: null },
  ...{ isCertified: true, freeHours: 12, region: "us", rating: null, timeOff: [], tie: null },
  ...more,
});
const rank = (people, more = {}) => rankAssistants({ ...brief, ...more }, "2027-06-07", people);

test("a rank explains itself", () => {
  const ana = person("Ana", {
    ...works("Africa/Nairobi", "12:00", "20:00"),
    skills: ["Operations"],
    rating: 4.5,
    timeOff: [{ startsOn: "2027-06-01", endsOn: "2027-06-09" }],
  });
  expect(rank([ana])).toMatchObject([
    {
      score: 65,
      exclusions: [],
      missingSkills: ["Calendar and inbox"],
      reasons: [
        "1 of 2 skills",
        "12 h a week free",
        "4 h overlap (3 h when the clocks change)",
        "1 certification",
        "rated 4.5",
        "away 3 days in the first 4 weeks",
      ],
    },
  ]);
});

test("a test score counts, and an untested assistant ranks between a good and a poor one", () => {
  const ranked = rank([
    person("Ana", { testScore: 4 }),
    person("Bo"),
    person("Cy", { testScore: 9 }),
  ]);
  expect(ranked.map(({ name, score, reasons }) => [name, score, reasons.at(-1)])).toEqual([
    ["Cy", 90, "test task 9 of 10 (18 of 20 points)"],
    ["Bo", 86, "no test score (counts as 7)"],
    ["Ana", 80, "test task 4 of 10 (8 of 20 points)"],
  ]);
});

test.each([
  ["skills", { skills: ["Operations"] }],
  ["overlap", works("America/Los_Angeles", "09:00", "17:00")],
  ["rating", { rating: 3 }],
  ["free hours", { freeHours: 9 }],
  ["time off", { timeOff: [{ startsOn: "2027-06-14", endsOn: "2027-06-18" }] }],
])("all else being equal, an assistant ranks lower for worse %s", (_, worse) => {
  expect(rank([person("Ana", worse), person("Zoe")]).map(({ name }) => name)).toEqual([
    "Zoe",
    "Ana",
  ]);
});

test.each([
  [{ freeHours: 8 }, "8 h a week free, of the 9 needed"],
  [{ isCertified: false }, "Not certified"],
  [{ status: "on_leave" }, "On leave"],
  [{ region: "europe" }, "Not based in the US"],
  [{ skills: ["Customer service"] }, "Has none of the skills"],
  [works("Europe/Lisbon", "09:00", "17:00"), "3 h overlap, of the 4 needed"],
  [{ workingHours: null }, "Has not set their working days"],
  [{ timeZone: null }, "Has not set their time zone"],
  [
    { timeOff: [{ startsOn: "2027-06-21", endsOn: "2027-08-01" }] },
    "Away 14 days in the first 4 weeks",
  ],
  [{ tie: "former" }, "Was replaced for this client"],
])("an exclusion says why, and ranks the assistant after everyone who fits: %j", (flaw, words) => {
  const weak = person("Zoe", { skills: ["Operations"], rating: 1 });
  expect(rank([person("Ana", flaw), weak], { isUsOnly: true })).toMatchObject([
    { name: "Zoe", exclusions: [] },
    { name: "Ana", exclusions: [words] },
  ]);
});

const known = {
  ...{ challenges: ["Inbox"], hoursNeeded: "About 80 a month", timeZone: NEW_YORK, notes: null },
  ...{ skills: startingSkills, knownTools: [...commonTools, "Google", "C++"], toolsAnswer: null },
};

test.each([
  ["notion, QUICKBOOKS & Jane App", ["Notion", "QuickBooks", "Jane App"]],
  ["We live in Google Calendar. I hate my spreadsheet", ["Google Calendar"]],
  ["- Monday.com\n- Slack/Zoom\n- slack", ["Monday.com", "Slack", "Zoom"]],
  ["An excellent canvas bag, and some c++", ["C++"]],
  ["None", []],
  ["N/A", []],
  ["Not sure yet", []],
])("a drafted brief finds the tools in %j", (toolsAnswer, tools) => {
  expect(suggestBrief({ ...known, toolsAnswer }).tools).toEqual(tools);
});

test("a brief is drafted from the client's form and call notes", () => {
  const notes = {
    goals: "",
    quickWins: "Chase invoices",
    idealAssistant: "US-based, any time zone",
  };
  expect(suggestBrief({ ...known, notes })).toEqual({
    ...brief,
    hoursPerMonth: 80,
    overlapHours: 0,
    isUsOnly: true,
    notes: "Ideal assistant: US-based, any time zone\nQuick wins: Chase invoices",
  });
  expect(suggestBrief({ ...known, hoursNeeded: "12 a week", notes: null }).hoursPerMonth).toBe(52);
});
