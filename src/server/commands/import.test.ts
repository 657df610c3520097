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
