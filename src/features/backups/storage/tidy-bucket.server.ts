// Only what our own records name is ever ended or deleted, so a bucket can hold other things too.
import { and, desc, eq, isNotNull, lt } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { COPIES_ALWAYS_KEPT, COPY_DAYS } from "../model";
import { backupCopies } from "../tables.server";
import type { Bucket } from "./bucket.server";

/** Ends what a failure or a killed process left open. Call it only while holding the turn to copy. */
export async function endOpenUploads(ctx: Ctx, bucket: Bucket, bucketUrl: string): Promise<void> {
  const open = await ctx.db
    .select()
    .from(backupCopies)
    .where(and(eq(backupCopies.bucketUrl, bucketUrl), isNotNull(backupCopies.uploadId)));
  for (const { id, objectName, uploadId } of open) {
    if (objectName && uploadId) await bucket.abandonUpload(objectName, uploadId);
    await ctx.db.update(backupCopies).set({ uploadId: null }).where(eq(backupCopies.id, id));
  }
}

export async function deleteOldCopies(ctx: Ctx, bucket: Bucket, bucketUrl: string): Promise<void> {
  const isHere = eq(backupCopies.bucketUrl, bucketUrl);
  const [lastOfNewest] = await ctx.db
    .select({ firstTriedAt: backupCopies.firstTriedAt })
    .from(backupCopies)
    .where(and(isHere, isNotNull(backupCopies.finishedAt)))
    .orderBy(desc(backupCopies.firstTriedAt))
    .offset(COPIES_ALWAYS_KEPT - 1)
    .limit(1);
  if (!lastOfNewest) return;

  // One that is not marked as finished may be there too, as the copy that was restored always is.
  const old = await ctx.db
    .select()
    .from(backupCopies)
    .where(
      and(
        isHere,
        lt(backupCopies.firstTriedAt, lastOfNewest.firstTriedAt),
        lt(backupCopies.firstTriedAt, addMs(ctx.clock.now(), -COPY_DAYS * DAY_MS)),
      ),
    );
  for (const { id, objectName } of old) {
    if (objectName) await bucket.remove(objectName);
    await ctx.db.delete(backupCopies).where(eq(backupCopies.id, id));
  }
}
