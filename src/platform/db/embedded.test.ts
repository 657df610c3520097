import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openEmbedded } from "./embedded.server";
import { lockFolder } from "./folder-lock.server";

const log = pino({ level: "silent" });

function scratchFolder() {
  const folder = fs.mkdtempSync(join(tmpdir(), "alongside-embedded-"));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

describe.skipIf(process.env.TEST_DATABASE_URL)("the embedded database", () => {
  test("reaches the disk on every commit, and recovers from a script that fails half way", async () => {
    const database = await openEmbedded(scratchFolder(), log);
    await database.executeSql("create table notes (n integer)");
    const fsync = vi.spyOn(fs, "fsyncSync");
    onTestFinished(() => fsync.mockRestore());

    for (let n = 0; n < 10; n++) await database.executeSql("insert into notes values ($1)", [n]);
    expect(fsync.mock.calls.length).toBeGreaterThanOrEqual(10);

    await expect(
      database.executeSql("begin; delete from notes; select 1 / 0; commit"),
    ).rejects.toThrow();
    expect((await database.executeSql("select n from notes")).rows).toHaveLength(10);
    await database.close();
  });

  test("is refused to a second process, and free again as soon as the first is killed", async () => {
    // Longer than a socket's path may be.
    const folder = join(scratchFolder(), "deep-".repeat(30));
    const script = `const { lockFolder } = await import("./src/platform/db/folder-lock.server.ts");
      await lockFolder(process.argv[1]); console.log("held"); setInterval(() => {}, 1000);`;
    const holder = spawn(process.execPath, [
      "--import",
      "tsx",
      "--input-type=module",
      "-e",
      script,
      folder,
    ]);
    onTestFinished(() => holder.kill("SIGKILL"));
    await once(holder.stdout, "data");

    await expect(openEmbedded(folder, log)).rejects.toThrow(
      "Another Alongside process is using the data folder",
    );

    holder.kill("SIGKILL");
    await once(holder, "exit");
    const release = await lockFolder(folder);
    expect(fs.readdirSync(join(folder, "lock"))).toHaveLength(1);
    release();
  });
});
