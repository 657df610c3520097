import { eq } from "drizzle-orm";
import { getAgency } from "~/features/settings/index.server";
import { audit } from "~/platform/audit.server";
import type { Actor, Ctx, StaffCtx } from "~/platform/context.server";
import { foundRow, onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { spendAttempt } from "~/platform/rate-limit.server";
import { encrypt } from "~/platform/secrets.server";
import { mailSecurityNotice } from "../emails.server";
import { endSessions } from "../sessions.server";
import { backupCodes, secondFactors, users } from "../tables.server";
import { issueBackupCodes, spendCode, textCode } from "./codes.server";
import { isFactor } from "./factors.server";
import { codeSourceLabels, type FactorType } from "./model";
import { guessLimits, markPassed, wrongCode } from "./pass-second-step.server";
import { stepOwedBy } from "./policy.server";
import { requireTwilio } from "./sms.server";
import { keyUri, newAppKey } from "./totp.server";

/** Makes two changes to one person's factors wait their turn. */
async function lockPerson(ctx: Ctx, userId: string) {
  await ctx.db
    .select({ id: users.id })
    .from(users)
    .where(eq(users.id, userId))
    .for("no key update");
}

function saveUnconfirmed(ctx: Ctx, userId: string, type: FactorType, secret: string) {
  return inTransaction(ctx, async (ctx) => {
    await lockPerson(ctx, userId);
    await ctx.db.delete(secondFactors).where(isFactor(userId, { type, isConfirmed: false }));
    const encryptedSecret = encrypt(ctx.secret, secret);
    return onlyRow(
      await ctx.db
        .insert(secondFactors)
        .values({ userId, type, encryptedSecret, createdAt: ctx.clock.now() })
        .returning(),
    );
  });
}

type NewFactor = { type: "totp" } | { type: "phone"; phone: string };

/** Gives an app's key, or texts a code to the phone. Nothing changes until it is confirmed. */
export async function beginEnrollment(ctx: Ctx, person: Actor, factor: NewFactor) {
  const { userId, sessionId, email } = person;
  if (factor.type === "phone") {
    requireTwilio(ctx);
    await textCode(ctx, await saveUnconfirmed(ctx, userId, "phone", factor.phone), sessionId);
    return null;
  }
  const key = newAppKey();
  await saveUnconfirmed(ctx, userId, "totp", key);
  return { key, uri: keyUri(key, (await getAgency(ctx)).name, email) };
}

/** A person's first factor comes with backup codes. The person's other sessions end. */
export async function confirmEnrollment(ctx: Ctx, person: Actor, type: FactorType, code: string) {
  const { userId, sessionId } = person;
  const findUnconfirmed = async (ctx: Ctx) =>
    foundRow(
      await ctx.db
        .select()
        .from(secondFactors)
        .where(isFactor(userId, { type, isConfirmed: false })),
      "This setup is no longer in progress. Please start again.",
    );
  const { id } = await findUnconfirmed(ctx);
  for (const limit of guessLimits(`new ${id}`)) await spendAttempt(ctx, limit);

  return inTransaction(ctx, async (ctx) => {
    await lockPerson(ctx, userId);
    const factor = await findUnconfirmed(ctx);
    if (!(await spendCode(ctx, factor, code, sessionId))) throw wrongCode();
    const owed = await stepOwedBy(ctx, userId);

    await ctx.db.delete(secondFactors).where(isFactor(userId, { type, isConfirmed: true }));
    await ctx.db
      .update(secondFactors)
      .set({ isConfirmed: true })
      .where(eq(secondFactors.id, factor.id));
    await markPassed(ctx, person);
    await endSessions(ctx, userId, { except: sessionId });

    const details = { secondStep: codeSourceLabels[type] };
    await audit(ctx, { action: "account.second_step_added", actorId: userId, details });
    if (owed === "enrolment")
      await audit(ctx, { action: "account.signed_in", actorId: userId, details });
    await mailSecurityNotice(ctx, userId, "A two-step sign-in method was added");
    return { backupCodes: owed === "code" ? null : await issueBackupCodes(ctx, userId) };
  });
}

export function removeFactor(ctx: StaffCtx, type: FactorType): Promise<void> {
  const { userId } = ctx.actor;
  return inTransaction(ctx, async (ctx) => {
    await lockPerson(ctx, userId);
    foundRow(
      await ctx.db
        .delete(secondFactors)
        .where(isFactor(userId, { type, isConfirmed: true }))
        .returning(),
      "This method has already been removed.",
    );
    const owed = await stepOwedBy(ctx, userId);
    if (owed === "enrolment") {
      throw new DomainError(
        "CONFLICT",
        "Your agency requires two-step sign-in. Replace this method instead of removing it.",
      );
    }
    if (!owed) await ctx.db.delete(backupCodes).where(eq(backupCodes.userId, userId));
    const details = { secondStep: codeSourceLabels[type] };
    await audit(ctx, { action: "account.second_step_removed", details });
    await mailSecurityNotice(ctx, userId, "A two-step sign-in method was removed");
  });
}

export function renewBackupCodes(ctx: StaffCtx): Promise<string[]> {
  const { userId } = ctx.actor;
  return inTransaction(ctx, async (ctx) => {
    await lockPerson(ctx, userId);
    if ((await stepOwedBy(ctx, userId)) !== "code") {
      throw new DomainError("CONFLICT", "Set up two-step sign-in first.");
    }
    await audit(ctx, { action: "account.backup_codes_renewed" });
    return issueBackupCodes(ctx, userId);
  });
}

/** For someone who has lost both phone and backup codes. Says whether two-step sign-in was on. */
export function resetSecondStep(ctx: Ctx, userId: string): Promise<boolean> {
  return inTransaction(ctx, async (ctx) => {
    await lockPerson(ctx, userId);
    const removed = await ctx.db
      .delete(secondFactors)
      .where(eq(secondFactors.userId, userId))
      .returning();
    if (!removed.some((factor) => factor.isConfirmed)) return false;

    await ctx.db.delete(backupCodes).where(eq(backupCodes.userId, userId));
    await endSessions(ctx, userId);
    await audit(ctx, { action: "account.second_step_reset", subjectId: userId });
    await mailSecurityNotice(ctx, userId, "Your two-step sign-in was reset");
    return true;
  });
}
