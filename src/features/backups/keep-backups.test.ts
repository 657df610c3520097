import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sumOf } from "~/platform/sum-of";
import { DAY_MS } from "~/platform/time/durations";
import { createTestAgency } from "~/testing/agency";
import { scratchFolder } from "~/testing/backups";
import { keepBackup } from "./keep-backups.server";

const MB = 1024 * 1024;

/** Backups of March 1 to 4, on a disk that holds nothing else. It is now March 5. */
async function setUp() {
  const { ctx, advance } = await createTestAgency({ env: { DATA_DIR: scratchFolder() } });
  const paths = [];
  for (let night = 0; night < 4; night++) {
    paths.push(await keepBackup(ctx, "nightly"));
    advance(DAY_MS);
  }
  const folder = join(ctx.config.dataDir, "backups");
  const used = () => sumOf(readdirSync(folder), (name) => statSync(join(folder, name)).size);
  return {
    paths,
    onDisk: (megabytes) => ({ ...ctx, freeBytes: () => megabytes * MB - used() }),
    days: () => readdirSync(folder).map((name) => Number(name.slice(18, 20))),
  };
}

/** Gzip ignores zeros at the end of a file, so the backup is still whole. */
const enlarge = (path) => truncateSync(path, 100 * MB);

test("the oldest backups give way until the next one leaves 1,000 MB free", async () => {
  const { paths, onDisk, days } = await setUp();
  paths.forEach(enlarge);
  await keepBackup(onDisk(1350), "nightly");
  expect(days()).toEqual([3, 4, 5]);
});

test("a backup stops before it fills the disk, and the newest good one outlasts a damaged one", async () => {
  const { paths, onDisk, days } = await setUp();
  writeFileSync(paths[3], readFileSync(paths[3]).subarray(0, 500));
  paths.forEach(enlarge);
  await expect(keepBackup(onDisk(340), "nightly")).rejects.toThrow("would leave less than 150 MB");
  expect(days()).toEqual([3, 4]);
});

test("the backup that is being restored does not give way", async () => {
  const { paths, onDisk, days } = await setUp();
  paths.forEach(enlarge);
  await keepBackup(onDisk(600), "before-restore", paths[0]);
  expect(days()).toEqual([1, 5]);
});

test("backups too small to matter are not deleted for room", async () => {
  const { onDisk, days } = await setUp();
  await keepBackup(onDisk(300), "nightly");
  expect(days()).toEqual([1, 2, 3, 4, 5]);
});
