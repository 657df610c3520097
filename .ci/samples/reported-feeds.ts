// Reads each reported feed, and checks which calls its busy times would leave room for.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readBusyTimes } from "~/features/booking/feeds/read-busy-times.server";
import { reportedCases } from "./support/reported";

type Case = { file: string; hostZone: string; slots: Record<string, "busy" | "offered"> };

const CALL_MS = 30 * 60_000;
const window = { start: new Date("2027-01-01"), end: new Date("2028-01-01") };
const cases = reportedCases<Case>("feed");

for (const { name, file, hostZone, slots } of cases) {
  const bytes = readFileSync(join(process.argv[2] ?? "", "reported", name, file));
  const host = { timeZone: hostZone, email: "owner@example.com" };
  const { busy, unread } = await readBusyTimes({ bytes, window, host });
  const found = Object.keys(slots).map((slot) => {
    const at = Date.parse(slot);
    const isBusy = busy.some(({ start, end }) => +start < at + CALL_MS && +end > at);
    return [slot, isBusy ? "busy" : "offered"] as const;
  });
  assert.deepEqual([name, Object.fromEntries(found), unread], [name, slots, []]);
}
console.log(`Reported feeds: all ${cases.length} cases hold.`);
