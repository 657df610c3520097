import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, sep } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { unzipSync, zipSync } from "fflate";
import { isBuilt, packagePath } from "../package-root.server";
import { inBatches } from "./bulk.server";
import { startPglite } from "./pglite.server";

/** Making a cluster takes over 800 MB of memory, so the build does it and a small host need not. */
export const BUILT_CLUSTER = packagePath("build/empty-cluster.zip");

export async function zipEmptyCluster(
  prepare?: (pglite: PGlite) => Promise<void>,
): Promise<Uint8Array> {
  const dataDir = mkdtempSync(join(tmpdir(), "alongside-cluster-"));
  try {
    const pglite = await startPglite({ dataDir });
    await prepare?.(pglite);
    await pglite.close();
    const entries = readdirSync(dataDir, { recursive: true, encoding: "utf8" }).map((path) => {
      const [file, name] = [join(dataDir, path), path.replaceAll(sep, "/")];
      return statSync(file).isDirectory()
        ? ([`${name}/`, new Uint8Array()] as const)
        : ([name, readFileSync(file)] as const);
    });
    return zipSync(Object.fromEntries(entries));
  } finally {
    rmSync(dataDir, { recursive: true, force: true });
  }
}

/** Made aside and moved in, so that a first start which is interrupted leaves no half a database. */
export async function createCluster(folder: string): Promise<void> {
  const zip = isBuilt ? readFileSync(BUILT_CLUSTER) : await zipEmptyCluster();
  const entries = Object.entries(unzipSync(zip));
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });

  for (const [name] of entries.filter(([name]) => name.endsWith("/"))) {
    mkdirSync(join(draft, name), { recursive: true, mode: 0o700 });
  }
  const files = entries.filter(([name]) => !name.endsWith("/"));
  for (const batch of inBatches(files, 50)) {
    await Promise.all(
      batch.map(([name, bytes]) =>
        writeFile(join(draft, name), bytes, { mode: 0o600, flush: true }),
      ),
    );
  }
  renameSync(draft, folder);
}
