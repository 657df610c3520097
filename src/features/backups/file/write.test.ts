import { execFileSync } from "node:child_process";
import { lstatSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createTestAgency } from "~/testing/agency";
import { scratchFolder } from "~/testing/backups";
import { readBackup } from "./read.server";
import { saveBackup } from "./write.server";

test("a backup never takes the place of a pipe, a folder or a link", async () => {
  const { ctx } = await createTestAgency();
  const folder = scratchFolder();
  const [pipe, link, file] = ["pipe", "link", "file"].map((name) => join(folder, name));
  execFileSync("mkfifo", [pipe]);
  writeFileSync(file, "");
  symlinkSync(file, link);

  await expect(saveBackup(ctx, pipe)).rejects.toThrow("is not a file");
  await expect(saveBackup(ctx, folder)).rejects.toThrow("is not a file");
  await saveBackup(ctx, link);

  expect([lstatSync(pipe).isFIFO(), lstatSync(link).isSymbolicLink()]).toEqual([true, true]);
  expect((await readBackup({ path: file })).madeAt).toBe("2027-03-01T12:00:00.000Z");
  expect(readdirSync(folder).sort()).toEqual(["file", "link", "pipe"]);
});
