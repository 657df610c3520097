import { desc, eq } from "drizzle-orm";
import { getBackupStatus } from "~/platform/backup-status.server";
import type { Ctx } from "~/platform/context.server";
import { backupRuns } from "~/platform/tables.server";
import { backupsFolder, listKeptBackups } from "./keep-backups.server";

export async function getBackups(ctx: Ctx) {
  const [lastNight] = await ctx.db
    .select({ problem: backupRuns.problem })
    .from(backupRuns)
    .where(eq(backupRuns.kind, "nightly"))
    .orderBy(desc(backupRuns.startedAt))
    .limit(1);
  return {
    ...(await getBackupStatus(ctx)),
    nightlyProblem: lastNight?.problem ?? null,
    folder: backupsFolder(ctx.config),
    kept: listKeptBackups(ctx.config),
  };
}
