import { desc, eq, max, sql } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { backupRuns } from "~/platform/tables.server";
import { backupsFolder, listKeptBackups } from "./kept-files.server";
import { findRecoveryKey } from "./key/recovery-key.server";
import { getStorageStatus } from "./storage/queries.server";

/** When a backup of any kind was last finished, and when one was last downloaded to its end. */
async function getLastRuns(ctx: Ctx) {
  const { finishedAt, kind } = backupRuns;
  const downloadedAt = sql`max(${finishedAt}) filter (where ${eq(kind, "download")})`;
  const runs: Record<"lastMadeAt" | "lastDownloadedAt", Date | null> = onlyRow(
    await ctx.db
      .select({ lastMadeAt: max(finishedAt), lastDownloadedAt: downloadedAt.mapWith(finishedAt) })
      .from(backupRuns),
  );
  return runs;
}

export async function getNightlyProblem(ctx: Ctx): Promise<string | null> {
  const [lastNight] = await ctx.db
    .select({ problem: backupRuns.problem })
    .from(backupRuns)
    .where(eq(backupRuns.kind, "nightly"))
    .orderBy(desc(backupRuns.startedAt))
    .limit(1);
  return lastNight?.problem ?? null;
}

export async function getBackups(ctx: Ctx) {
  return {
    ...(await getLastRuns(ctx)),
    nightlyProblem: await getNightlyProblem(ctx),
    key: await findRecoveryKey(ctx),
    storage: await getStorageStatus(ctx),
    folder: backupsFolder(ctx.config),
    kept: listKeptBackups(ctx.config),
  };
}
