// Runs `alongside import --dry-run --json` on each reported file, in an installation with no records.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { reportedCases } from "./support/reported";

type Fields = Record<string, unknown>;
type Case = { file: string; as?: string; rows: Fields[] };

const cases = reportedCases<Case>("import");
const DATA_DIR = mkdtempSync(join(tmpdir(), "alongside-sample-"));
try {
  for (const { name, file, as = "clients", rows: wanted } of cases) {
    const path = join(process.argv[2] ?? "", "reported", name, file);
    const output = execFileSync(
      process.execPath,
      ["bin/alongside.js", "import", path, "--kind", as, "--dry-run", "--json"],
      { env: { ...process.env, DATA_DIR, DATABASE_URL: "" }, encoding: "utf8", stdio: "pipe" },
    );
    const rows = (JSON.parse(output) as { rows: Fields[] }).rows.map((row, at) =>
      Object.fromEntries(Object.keys(wanted[at] ?? row).map((field) => [field, row[field]])),
    );
    assert.deepEqual({ name, rows }, { name, rows: wanted });
  }
} finally {
  rmSync(DATA_DIR, { recursive: true, force: true });
}

console.log(`Reported imports: ${cases.length} cases agree.`);
