import { expect, test } from "vitest";
import { readSchedule, writeSchedule } from "./schedule";
import { splitTask } from "./split-task";

test("the first line names a task, and the rest is its details", () => {
  expect(splitTask("\n Book a flight \n\nTo Denver\nOn Friday ", [])).toEqual({
    title: "Book a flight",
    details: "To Denver\nOn Friday",
  });
});

test("a long first line is cut at a word, and the details keep all of it", () => {
  const text = `${"Please call, ".repeat(20)}today`;
  expect(splitTask(text, [])).toEqual({
    title: `${"Please call, ".repeat(8)}Please call…`,
    details: text,
  });
  expect(splitTask(`a${"😀".repeat(100)}`, []).title).toBe(`a${"😀".repeat(59)}…`);
});

test("a link in the first line is also in the details, where it works", () => {
  const text = "Order www.example.com/lamp";
  expect(splitTask(text, [])).toEqual({ title: text, details: text });
});

const photo = { name: "IMG_1.jpg", type: "image/jpeg" };
const lease = { name: "Lease.pdf", type: "application/pdf" };
const memo = { name: "Voice memo.m4a", type: "audio/mp4" };

test.for([
  ["Listen to the voice memo", [photo, memo]],
  ["Look at the photo", [photo]],
  ["Look at the 2 photos", [photo, photo]],
  ["Look at Lease.pdf", [lease]],
  ["Look at the 2 files", [photo, lease]],
])("files alone make the task “%s”", ([title, files]) => {
  expect(splitTask(" ", files).title).toBe(title);
});

test.for([
  "FREQ=DAILY",
  "FREQ=WEEKLY;INTERVAL=26;BYDAY=MO,TH",
  "FREQ=MONTHLY;INTERVAL=3",
  "FREQ=MONTHLY;BYMONTHDAY=-1",
])("the repeat field shows %s without changing it", (rule) => {
  expect(writeSchedule(readSchedule(rule))).toBe(rule);
});

test.for([
  "FREQ=YEARLY",
  "FREQ=WEEKLY;COUNT=4",
  "FREQ=DAILY;BYDAY=MO",
  "FREQ=MONTHLY;BYDAY=-1FR",
  "FREQ=MONTHLY;BYMONTHDAY=1,15",
])("the repeat field leaves %s alone", (rule) => {
  expect(readSchedule(rule)).toBeNull();
});
