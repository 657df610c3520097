// Reads real calendars, and compares their busy times with the expected ones.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { readBusyTimes } from "~/features/booking/feeds/read-busy-times.server";

type Case = { file: string; from: string; to: string; ownerTimeZone: string; busy: string[][] };

const folder = join(process.argv[2] ?? "", "calendars");
const cases = JSON.parse(readFileSync(join(folder, "expected.json"), "utf8")) as Case[];

let passed = 0;
for (const { file, from, to, ownerTimeZone, busy } of cases) {
  const found = await readBusyTimes({
    bytes: readFileSync(join(folder, file)),
    window: { start: new Date(from), end: new Date(to) },
    host: { timeZone: ownerTimeZone, email: null },
  }).then(
    ({ busy: spans, unread }) =>
      unread.length > 0
        ? unread
        : spans.map(({ start, end }) =>
            [start, end].map((at) => at.toISOString().replace(".000", "")),
          ),
    String,
  );
  if (isDeepStrictEqual(found, busy)) passed++;
  else console.error(`${file} from ${from}:`, { expected: busy, found });
}
console.log(`Calendars: ${passed} of ${cases.length} cases hold.`);
if (passed === 0 || passed < cases.length) process.exitCode = 1;
