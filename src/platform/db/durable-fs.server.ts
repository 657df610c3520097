import fs from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";

type NodeStream = { nfd?: number };
type WithNodeFs = { NODEFS: { stream_ops: { fsync?: (stream: NodeStream) => number } } };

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
    return {
      emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addFsync] },
    };
  }
}

/** PGlite's options for a folder whose every commit reaches the disk. */
export function durableOptions(folder: string) {
  return {
    fs: new DurableFS(folder),
    startParams: [
      ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
      ...["-c", "fsync=on", "-c", "wal_sync_method=fsync"],
    ],
  };
}
