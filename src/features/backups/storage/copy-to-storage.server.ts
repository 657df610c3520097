import { and, eq, gt, isNull } from "drizzle-orm";
import { notifyAdmins } from "~/features/notifications/index.server";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import type { Job } from "~/platform/jobs/queue.server";
import { addMs, HOUR_MS, MINUTE_MS } from "~/platform/time/durations";
import { encrypted } from "../file/encryption.server";
import { streamBackup } from "../file/write.server";
import { backupName, BACKUPS_PATH, bucketUrlOf, COPY_JOB, encryptedName, nightOf } from "../model";
import { backupCopies, recoveryKey } from "../tables.server";
import { type Bucket, openBucket, StorageProblem, UNATTENDED } from "./bucket.server";
import { currentStorage } from "./current-storage.server";
import { deleteOldCopies, endOpenUploads } from "./tidy-bucket.server";
import { upload } from "./upload.server";

/** A copy renews its hold every minute, so a hold that lapses means that its process died. */
const HOLD_MS = 5 * MINUTE_MS;
const TIME_LIMIT_MS = 12 * HOUR_MS;

type Copy = typeof backupCopies.$inferSelect;

/** Takes tonight's copy, unless it is done, there is no key, or any copy is under way. */
function claimCopy(outerCtx: Ctx, bucketUrl: string): Promise<Copy | undefined> {
  return inTransaction(outerCtx, async (ctx) => {
    // Processes take turns at the key's one row.
    const [key] = await ctx.db.select().from(recoveryKey).for("update");
    const now = ctx.clock.now();
    if (!key || (await ctx.db.$count(backupCopies, gt(backupCopies.heldUntil, now))) > 0) return;

    const night = nightOf(now, (await getAgency(ctx)).timeZone);
    const heldUntil = addMs(now, HOLD_MS);
    const [copy] = await ctx.db
      .insert(backupCopies)
      .values({ night, bucketUrl, recipient: key.recipient, firstTriedAt: now, heldUntil })
      .onConflictDoUpdate({
        target: [backupCopies.night, backupCopies.bucketUrl, backupCopies.recipient],
        set: { heldUntil },
        setWhere: isNull(backupCopies.finishedAt),
      })
      .returning();
    return copy;
  });
}

const record = (ctx: Ctx, { id }: Copy, change: Partial<Copy>) =>
  ctx.db.update(backupCopies).set(change).where(eq(backupCopies.id, id));

/** The backup is made as it is sent, so it needs no room on the disk and no file from another machine. */
async function send(ctx: Ctx, bucket: Bucket, copy: Copy) {
  await endOpenUploads(ctx, bucket, copy.bucketUrl);
  const name = encryptedName(backupName(ctx.clock.now(), "nightly"), copy.recipient);
  await record(ctx, copy, { objectName: name });
  try {
    await upload(bucket, {
      name,
      pieces: encrypted(streamBackup(ctx, TIME_LIMIT_MS), copy.recipient),
      onBegun: (uploadId) => record(ctx, copy, { uploadId }),
    });
  } catch (error) {
    // If this fails as well, the upload stays on record, and the next try ends it.
    await endOpenUploads(ctx, bucket, copy.bucketUrl).catch(() => undefined);
    throw error;
  }
  await record(ctx, copy, { uploadId: null, finishedAt: ctx.clock.now(), problem: null });
}

/** Null if the work succeeded. Otherwise, what to tell the owner. */
function problemIn(ctx: Ctx, what: string, work: Promise<void>): Promise<string | null> {
  return work.then(
    () => null,
    (err: unknown) => {
      ctx.log.error({ err }, what);
      return `${what}. ${err instanceof StorageProblem ? err.message : "The server’s log says why."}`;
    },
  );
}

function release(outerCtx: Ctx, copy: Copy, problem: string | null) {
  return inTransaction(outerCtx, async (ctx) => {
    await record(ctx, copy, { heldUntil: null, problem });
    if (problem === null || copy.problem !== null) return;
    await notifyAdmins(ctx, "administration", {
      type: "backup_failed",
      title: "Check your backup storage",
      message: problem,
      link: BACKUPS_PATH,
    });
  });
}

async function copyTonight(ctx: Ctx, stopping?: AbortSignal) {
  const storage = await currentStorage(ctx);
  if (!storage?.secretAccessKey) return;
  const bucket = openBucket(
    { ...storage, secretAccessKey: storage.secretAccessKey },
    { ...UNATTENDED, stopping },
  );
  const copy = await claimCopy(ctx, bucketUrlOf(storage));
  if (!copy) return;

  const renew = () =>
    ctx.db
      .update(backupCopies)
      .set({ heldUntil: addMs(ctx.clock.now(), HOLD_MS) })
      .where(and(eq(backupCopies.id, copy.id), gt(backupCopies.heldUntil, ctx.clock.now())))
      .catch((err: unknown) => ctx.log.warn({ err }, "A copy could not renew its hold"));
  const renewing = setInterval(() => void renew(), MINUTE_MS).unref();
  const problem =
    (await problemIn(ctx, "The latest copy failed", send(ctx, bucket, copy))) ??
    (await problemIn(
      ctx,
      "The latest copy was made, but old ones could not be deleted",
      deleteOldCopies(ctx, bucket, copy.bucketUrl),
    ));
  clearInterval(renewing);
  // A copy that a shutdown cut short is no failure to report, and is made at the next start.
  await release(ctx, copy, stopping?.aborted ? copy.problem : problem);
}

export const copyToStorage: Job = { name: COPY_JOB, schedule: "27 * * * *", run: copyTonight };
