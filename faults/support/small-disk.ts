import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { freeBytes } from "~/platform/disk/space.server";
import { atExit, scratchFolder } from "./clean-up";

const MEGABYTE = 1024 * 1024;

/** A file system of its own, which needs Linux but not root, and which goes when its holder does. */
export async function smallDisk(megabytes: number) {
  const mountPoint = scratchFolder();
  const script = `mount -t tmpfs -o size=${megabytes}m none "$0" && echo mounted && exec cat`;
  const holder = spawn("unshare", ["--map-root-user", "--mount", "sh", "-c", script, mountPoint], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  atExit(() => holder.kill());
  await Promise.race([once(holder.stdout, "data"), once(holder, "exit")]);
  assert(holder.exitCode === null, "This trial needs `unshare`, and user namespaces.");
  const folder = `/proc/${String(holder.pid)}/root${mountPoint}`;
  const fillers: string[] = [];

  return {
    folder,
    freeMegabytes: () => freeBytes(folder) / MEGABYTE,
    /** Takes space, as another program on the machine might. */
    async fillUntilFree(free: number) {
      const filler = join(folder, `filler-${fillers.length}`);
      fillers.push(filler);
      await promisify(execFile)("fallocate", [
        "-l",
        String(freeBytes(folder) - free * MEGABYTE),
        filler,
      ]);
    },
    makeRoom: () => fillers.splice(0).forEach((filler) => rmSync(filler)),
    remove: () => void holder.kill(),
  };
}
