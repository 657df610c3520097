import { generateX25519Identity, identityToRecipient } from "age-encryption";
import { eq } from "drizzle-orm";
import { notifyAdmins } from "~/features/notifications/index.server";
import { audit } from "~/platform/audit.server";
import type { Ctx, StaffCtx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { badInput, DomainError } from "~/platform/errors";
import { canEncryptTo } from "../file/encryption.server";
import { BACKUPS_PATH, COPY_JOB, keyIdOf } from "../model";
import { recoveryKey } from "../tables.server";

export async function findRecoveryKey(ctx: Pick<Ctx, "db">) {
  const { recipient, confirmedAt } = recoveryKey;
  const [key] = await ctx.db.select({ recipient, confirmedAt }).from(recoveryKey);
  return key ?? null;
}

/** Nothing is saved, and nothing is encrypted with the key, until an admin confirms having stored it. */
export async function makeRecoveryKey(ctx: Ctx) {
  const secretKey = await generateX25519Identity();
  const replaces = (await findRecoveryKey(ctx))?.recipient ?? null;
  return { secretKey, recipient: await identityToRecipient(secretKey), replaces };
}

/** `replaces` is the key that was in use when the admin began, so that nobody replaces one unseen. */
type Confirmation = { recipient: string; replaces: string | null };

export async function confirmRecoveryKey(
  outerCtx: StaffCtx,
  { recipient, replaces }: Confirmation,
): Promise<void> {
  if (!(await canEncryptTo(recipient))) {
    throw badInput({ recipient: "Give the public half of an age key, which begins with age1" });
  }
  await inTransaction(outerCtx, async (ctx) => {
    if ((await findRecoveryKey(ctx))?.recipient === recipient) return;
    const row = { recipient, confirmedAt: ctx.clock.now() };
    const saved = await ctx.db
      .insert(recoveryKey)
      .values(row)
      .onConflictDoUpdate({
        target: recoveryKey.id,
        set: row,
        setWhere: eq(recoveryKey.recipient, replaces ?? ""),
      })
      .returning();
    if (saved.length === 0) {
      throw new DomainError(
        "CONFLICT",
        "Another recovery key was confirmed while this one was open. This one opens no backup, so delete any copy of it.",
      );
    }

    const keyId = keyIdOf(recipient);
    const action = replaces ? "backup.key_replaced" : "backup.key_confirmed";
    await audit(ctx, { action, details: { keyId } });
    await ctx.jobs.wake(ctx.db, COPY_JOB);
    if (!replaces) return;
    await notifyAdmins(
      ctx,
      "administration",
      {
        type: "backup_key_replaced",
        title: `${ctx.actor.name} replaced the recovery key`,
        message: `New backups open only with key ${keyId}. Keep key ${keyIdOf(replaces)} for the earlier ones.`,
        link: BACKUPS_PATH,
      },
      { except: ctx.actor.userId },
    );
  });
}
