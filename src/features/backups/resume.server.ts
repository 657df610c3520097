import { and, desc, eq, gt, isNotNull, isNull, lte } from "drizzle-orm";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DELIVER_MAIL_JOB } from "~/platform/mail/outbox.server";
import { outbox, restores } from "~/platform/tables.server";
import { COPY_JOB } from "./model";
import { backupCopies } from "./tables.server";

/** Mail that was waiting when the backup was made, and so may have gone out since. */
const isOldMail = (ctx: Ctx, backupMadeAt: Date) =>
  and(
    eq(outbox.status, "waiting"),
    lte(outbox.createdAt, backupMadeAt),
    gt(outbox.expiresAt, ctx.clock.now()),
  );

/** The restore that mail and billing are waiting on, if there is one. */
export async function getPause(ctx: Ctx) {
  const [restore] = await ctx.db
    .select({ backupMadeAt: restores.backupMadeAt })
    .from(restores)
    .where(isNull(restores.resumedAt))
    .orderBy(desc(restores.restoredAt))
    .limit(1);
  if (!restore) return null;
  return { ...restore, oldMail: await ctx.db.$count(outbox, isOldMail(ctx, restore.backupMadeAt)) };
}

export function resumeAfterRestore(outerCtx: Ctx, { sendsOldMail }: { sendsOldMail: boolean }) {
  return inTransaction(outerCtx, async (ctx) => {
    const pause = await getPause(ctx);
    if (!pause) return;
    const now = ctx.clock.now();
    if (!sendsOldMail) {
      await ctx.db
        .update(outbox)
        .set({ status: "expired", expiresAt: now })
        .where(isOldMail(ctx, pause.backupMadeAt));
    }
    await ctx.db.update(restores).set({ resumedAt: now }).where(isNull(restores.resumedAt));
    // A copy from storage holds a record of itself as still under way, which would block the next.
    await ctx.db
      .update(backupCopies)
      .set({ heldUntil: null })
      .where(isNotNull(backupCopies.heldUntil));
    await audit(ctx, { action: "backup.resumed", details: { sendsOldMail } });
    await ctx.jobs.wake(ctx.db, DELIVER_MAIL_JOB);
    await ctx.jobs.wake(ctx.db, COPY_JOB);
  });
}
