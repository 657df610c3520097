import { and, desc, eq, max } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { isPausedAfterRestore } from "~/platform/jobs/pause.server";
import { findRecoveryKey } from "../key/recovery-key.server";
import { bucketUrlOf } from "../model";
import { backupCopies } from "../tables.server";
import { currentStorage } from "./current-storage.server";

async function describeLatestCopy(ctx: Ctx, bucketUrl: string) {
  const key = await findRecoveryKey(ctx);
  if (!key) return { problem: "Nothing is copied until you create a recovery key." };
  if (await isPausedAfterRestore(ctx)) return { isPaused: true };

  const [latest] = await ctx.db
    .select()
    .from(backupCopies)
    .where(and(eq(backupCopies.bucketUrl, bucketUrl), eq(backupCopies.recipient, key.recipient)))
    .orderBy(desc(backupCopies.firstTriedAt))
    .limit(1);
  if (!latest) return {};
  if (latest.finishedAt) return { problem: latest.problem };
  if (latest.heldUntil && latest.heldUntil > ctx.clock.now()) return { isCopying: true };
  const problem = latest.problem ?? "The latest copy was interrupted.";
  return { problem: `${problem} It is tried again every hour.` };
}

/** Where copies go, and how they are doing. Null while no storage is connected. */
export async function getStorageStatus(ctx: Ctx) {
  const storage = await currentStorage(ctx);
  if (!storage) return null;
  const { endpoint, region, bucket, accessKeyId } = storage;
  const bucketUrl = bucketUrlOf(storage);
  const { lastCopiedAt } = onlyRow(
    await ctx.db
      .select({ lastCopiedAt: max(backupCopies.finishedAt) })
      .from(backupCopies)
      .where(eq(backupCopies.bucketUrl, bucketUrl)),
  );
  const latest: { problem?: string | null; isPaused?: boolean; isCopying?: boolean } =
    storage.secretAccessKey === null
      ? { problem: "The secret access key was saved with a different APP_SECRET. Enter it again." }
      : await describeLatestCopy(ctx, bucketUrl);
  const { problem = null, isPaused = false, isCopying = false } = latest;

  return {
    details: { endpoint, region, bucket, accessKeyId },
    isFromEnvironment: ctx.config.backupStorage !== undefined,
    lastCopiedAt,
    problem,
    isPaused,
    isCopying,
  };
}
