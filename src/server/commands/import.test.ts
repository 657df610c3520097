import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { importCommand } from "./import.server";

function setUp(text) {
  const folder = mkdtempSync(join(tmpdir(), "alongside-import-"));
  writeFileSync(join(folder, "list.csv"), text);
  vi.stubEnv("DATA_DIR", join(folder, "data"));
  vi.stubEnv("DATABASE_URL", " ");
  const log = vi.spyOn(console, "log").mockImplementation(() => undefined);
  vi.spyOn(console, "error").mockImplementation(() => undefined);
  onTestFinished(() => {
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  async function dryRun(options = {}, name = "list.csv") {
    await importCommand(join(folder, name), { dryRun: true, json: true, ...options });
    return JSON.parse(log.mock.lastCall[0]);
  }
  return { folder, dryRun };
}

test("a dry run prints its rows and problems, and makes no database", async () => {
  const { folder, dryRun } = setUp("Name,Email,Shop\nAda,ADA@example.com,Park Yoga\nBo,bo@,");

  expect(await dryRun({ column: ["3=businessName"] })).toMatchObject({
    created: 1,
    updated: 0,
    skipped: 1,
    rows: [
      { firstName: "Ada", lastName: null, email: "ada@example.com", businessName: "Park Yoga" },
    ],
    problems: [{ row: 3, isRefused: true }],
  });
  expect(readdirSync(folder)).toEqual(["list.csv"]);
});

test("an open question, a wrong option or a missing file stops it with what to do", async () => {
  const { dryRun } = setUp("Name,Follow up\nAda,03/04/2027");

  await expect(dryRun()).rejects.toThrow('--answer "dates-2=day-first" for April 3, 2027');
  await expect(dryRun({ answer: ["dates-2=both"] })).rejects.toThrow("which date is 03/04/2027");
  await expect(dryRun({ column: ["9=email"] })).rejects.toThrow("no column 9");
  await expect(dryRun({ column: ["1=shoe"] })).rejects.toThrow("as in 3=email");
  await expect(dryRun({}, "other.csv")).rejects.toThrow("there is no such file");
  expect((await dryRun({ answer: ["dates-2=day-first"] })).rows[0].followUpOn).toBe("2027-04-03");
});

test("another kind of file prints its rows as they were read, even for people who are not here", async () => {
  const { dryRun } = setUp("Date;VA;Client;Spent\n2026-01-20;Ana;Park Yoga;1,5");

  await expect(dryRun({ kind: "hours" })).rejects.toThrow(
    "one of clients, assistants, agreements, time",
  );
  await expect(dryRun({ kind: "time" })).rejects.toThrow(
    "Could not find a column for the duration",
  );
  expect(await dryRun({ kind: "time", column: ["4=duration"] })).toMatchObject({
    created: 0,
    rows: [{ date: "2026-01-20", minutes: 90, assistant: "Ana", outcome: "refused" }],
    problems: [{ row: 2, isRefused: true }],
  });
});
