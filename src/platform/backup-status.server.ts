import { eq, max, sql } from "drizzle-orm";
import type { Ctx } from "./context.server";
import { onlyRow } from "./db/rows.server";
import { backupRuns } from "./tables.server";

/** When a backup of any kind was last finished, and when one was last downloaded to its end. */
export async function getBackupStatus(ctx: Ctx) {
  const { finishedAt, kind } = backupRuns;
  const downloadedAt = sql`max(${finishedAt}) filter (where ${eq(kind, "download")})`;
  const status: Record<"lastMadeAt" | "lastDownloadedAt", Date | null> = onlyRow(
    await ctx.db
      .select({ lastMadeAt: max(finishedAt), lastDownloadedAt: downloadedAt.mapWith(finishedAt) })
      .from(backupRuns),
  );
  return status;
}
