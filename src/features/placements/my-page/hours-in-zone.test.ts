import { expect, test } from "vitest";
import { formatWorkingHours } from "~/features/assistants/ui/profile/working-hours";
import { hoursInZone } from "./hours-in-zone";

const weekdays = { days: [1, 2, 3, 4, 5], from: "09:00", to: "17:00" };

test.each([
  ["Asia/Manila", "America/New_York", "Sun to Thu, 8:00 PM to 4:00 AM"],
  ["America/Los_Angeles", "Australia/Sydney", "Tue to Sat, 4:00 AM to 12:00 PM"],
  ["America/Chicago", "America/Chicago", "Mon to Fri, 9:00 AM to 5:00 PM"],
])("weekdays from 9 to 5 in %s are told to a client in %s as %s", (from, to, words) => {
  expect(formatWorkingHours(hoursInZone(weekdays, { from, to }, "2027-03-01"))).toBe(words);
});
