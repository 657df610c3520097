import fs from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { describeFullDisk, freeBytes, ROOM_FOR_WRITES_BYTES } from "../disk/space.server";

type NodeStream = { nfd?: number };
type WithNodeFs = { NODEFS: { stream_ops: { fsync?: (stream: NodeStream) => number } } };

/**
 * PostgreSQL aborts when it cannot write its log, and recovers at the next start. PGlite would carry
 * on in a loop that never ends, and that no signal interrupts.
 */
function giveUp(folder: string): never {
  const isFull = freeBytes(folder) < ROOM_FOR_WRITES_BYTES;
  console.error(isFull ? describeFullDisk(folder) : "The embedded database stopped. Start again.");
  process.exit(1);
}

/** PGlite's own file system never calls fsync, so a power cut could lose a confirmed booking. */
class DurableFS extends NodeFS {
  override async init(...args: Parameters<NodeFS["init"]>) {
    const { emscriptenOpts } = await super.init(...args);
    const addFsync = (module: unknown) => {
      (module as WithNodeFs).NODEFS.stream_ops.fsync = ({ nfd }) => {
        // A directory has no descriptor here.
        if (nfd !== undefined) fs.fsyncSync(nfd);
        return 0;
      };
    };
    const preRun = [...(emscriptenOpts.preRun ?? []), addFsync];
    return { emscriptenOpts: { ...emscriptenOpts, preRun, onAbort: () => giveUp(this.rootDir) } };
  }
}

/** PGlite's options for a folder whose every commit reaches the disk. */
export function durableOptions(folder: string) {
  return {
    fs: new DurableFS(folder),
    startParams: [
      ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
      ...["-c", "fsync=on", "-c", "wal_sync_method=fsync"],
      // The system caches the files too, and can give that memory back.
      ...["-c", "shared_buffers=32MB", "-c", "maintenance_work_mem=16MB"],
      // A checkpoint then removes the log's spare segments, of which it would keep a gigabyte.
      ...["-c", "min_wal_size=32MB", "-c", "max_wal_size=64MB"],
    ],
  };
}
