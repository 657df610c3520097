import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { dropWorkerDatabases, writeEmbeddedDump } from "./database";

declare module "vitest" {
  interface ProvidedContext {
    /** A migrated embedded database, which loads far faster than a new one is made. */
    embeddedDump: string;
    /** Tells this run's PostgreSQL databases from those of another run on the same server. */
    runId: string;
  }
}

export default async function setUp(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), "alongside-tests-"));
  const runId = String(process.pid);
  project.provide("runId", runId);
  project.provide("embeddedDump", join(folder, "database.tar"));
  if (!process.env.TEST_DATABASE_URL) await writeEmbeddedDump(join(folder, "database.tar"));

  return async () => {
    rmSync(folder, { recursive: true, force: true });
    await dropWorkerDatabases(runId);
  };
}
