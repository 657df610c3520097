import { type Config, parseConfig, readEnvironment } from "~/platform/config.server";
import type { Ctx } from "~/platform/context.server";
import type { Database } from "~/platform/db/database.server";
import { FolderInUseError } from "~/platform/db/folder-lock.server";
import { openDatabase } from "~/platform/db/open-database.server";
import { createLogger } from "~/platform/log.server";
import { type Installation, openInstallation } from "../installation.server";

export function currentConfig() {
  return parseConfig(readEnvironment());
}

/** Resolves when the operator or the system asks the process to stop. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    // Listening on keeps a second signal (npm passes on its own) from cutting the shutdown short.
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => resolve());
  });
}

export async function using<T>(installation: Installation, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } finally {
    await installation.close();
  }
}

function refuseIfHeld(instead: string) {
  return (error: unknown): never => {
    if (!(error instanceof FolderInUseError)) throw error;
    throw new Error(`The running server is using the embedded database; ${instead}.`);
  };
}

/**
 * Runs a short command on the database. `instead` says how to get the same done while a server
 * holds the embedded one.
 */
export async function withDatabase<T>(instead: string, work: (ctx: Ctx) => Promise<T>): Promise<T> {
  const installation = await openInstallation({ config: currentConfig(), runsJobs: false }).catch(
    refuseIfHeld(instead),
  );
  return using(installation, () => work(installation.ctx));
}

/** As `withDatabase`, but takes the database as it finds it, without migrating. */
export async function withDatabaseAsItIs<T>(
  config: Config,
  instead: string,
  work: (database: Database) => Promise<T>,
): Promise<T> {
  const database = await openDatabase(config, createLogger(config)).catch(refuseIfHeld(instead));
  return work(database).finally(() => database.close());
}
