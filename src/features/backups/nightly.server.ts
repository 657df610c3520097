import { and, eq, isNull, lt, min } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { notifyAdmins } from "~/features/notifications/index.server";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import type { Job } from "~/platform/jobs/queue.server";
import { backupRuns } from "~/platform/tables.server";
import { addMs, MINUTE_MS } from "~/platform/time/durations";
import { keepBackup } from "./keep-backups.server";
import { BACKUPS_PATH, nightOf } from "./model";

/** Just under the sweep's hour, so that one which failed or was cut short is tried at the next. */
const CLAIM_MS = 50 * MINUTE_MS;

/** Takes the latest night, unless it is done, under way, or from before the agency had an admin. */
async function claimNight(ctx: Ctx) {
  const now = ctx.clock.now();
  const { timeZone } = await getAgency(ctx);
  const night = nightOf(now, timeZone);
  const { openedAt } = onlyRow(await ctx.db.select({ openedAt: min(users.createdAt) }).from(users));
  if (!openedAt || nightOf(openedAt, timeZone) >= night) return undefined;

  const [run] = await ctx.db
    .insert(backupRuns)
    .values({ kind: "nightly", night, startedAt: now })
    .onConflictDoUpdate({
      target: backupRuns.night,
      set: { startedAt: now },
      setWhere: and(isNull(backupRuns.finishedAt), lt(backupRuns.startedAt, addMs(now, -CLAIM_MS))),
    })
    .returning();
  return run;
}

async function backUpTonight(ctx: Ctx) {
  const run = await claimNight(ctx);
  if (!run) return;
  const problem = await keepBackup(ctx, "nightly").then(
    () => null,
    (err: unknown) => {
      ctx.log.error({ err }, "The nightly backup failed");
      return (err as Error).message.split("\n", 1).join("").slice(0, 300);
    },
  );

  await inTransaction(ctx, async (ctx) => {
    await ctx.db
      .update(backupRuns)
      .set({ problem, finishedAt: problem === null ? ctx.clock.now() : null })
      .where(eq(backupRuns.id, run.id));
    if (problem === null || run.problem !== null) return;
    await notifyAdmins(ctx, "administration", {
      type: "backup_failed",
      title: "Last night’s backup failed",
      message: problem,
      link: BACKUPS_PATH,
    });
  });
}

export const nightlyBackup: Job = { name: "back-up", schedule: "7 * * * *", run: backUpTonight };
