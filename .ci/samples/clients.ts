// Checks the import against exports in other products' formats, and the reader against csv-spectrum.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { planClients } from "~/features/imports/index.server";
import { Questions } from "~/features/imports/reader/questions";
import { readTable } from "~/features/imports/reader/read-table.server";

const [folder = ""] = process.argv.slice(2);
const read = (...path: string[]) => readFileSync(join(folder, ...path));
const readJson = (...path: string[]): unknown => JSON.parse(read(...path).toString());
const csvFilesIn = (path: string) =>
  readdirSync(join(folder, path)).filter((name) => name.endsWith(".csv"));

const expected = readJson("exports/expected.json") as Record<string, unknown>;
const exports = csvFilesIn("exports");
assert.deepEqual(exports.toSorted(), Object.keys(expected).sort());
for (const name of exports) {
  const { rows } = await planClients(
    read("exports", name),
    { columns: {}, answers: {} },
    { find: () => Promise.resolve([]), timeZone: "UTC", now: new Date("2027-03-01T12:00:00Z") },
  );
  const clients = rows
    .filter(({ outcome }) => outcome === "created")
    .map(
      ({
        client: {
          firstName = null,
          lastName = null,
          email = null,
          phone = null,
          businessName = null,
        },
      }) => ({ firstName, lastName, email, phone, businessName }),
    );
  assert.deepEqual({ [name]: clients }, { [name]: expected[name] });
}

const spectrum = csvFilesIn("csv-spectrum/csvs");
assert.notEqual(spectrum.length, 0);
for (const name of spectrum) {
  const { headers, rows } = await readTable(
    read("csv-spectrum/csvs", name),
    () => false,
    new Questions(),
  );
  const records = rows.map(({ cells }) =>
    Object.fromEntries(headers.map((header, at) => [header, cells[at]])),
  );
  assert.deepEqual(
    { [name]: records },
    { [name]: readJson("csv-spectrum/json", name.replace(/csv$/, "json")) },
  );
}

console.log(`Clients: ${exports.length} exports and ${spectrum.length} csv-spectrum files agree.`);
