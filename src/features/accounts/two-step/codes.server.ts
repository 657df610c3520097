import { randomInt } from "node:crypto";
import { and, eq, gt, lt } from "drizzle-orm";
import { Secret } from "otpauth";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { spendAttempt } from "~/platform/rate-limit.server";
import { decrypt, digest } from "~/platform/secrets.server";
import { addMs, HOUR_MS, MINUTE_MS } from "~/platform/time/durations";
import { backupCodes, secondFactors } from "../tables.server";
import type { Factor } from "./factors.server";
import { sendSms } from "./sms.server";
import { findStep } from "./totp.server";

// Each code is spent by one conditional statement, so only one of two racing requests gets in.

const BACKUP_CODES = 10;

/** A backup code is held by a person, and a texted one by the session that asked for it. */
function hashCode(ctx: Ctx, holderId: string, code: string) {
  return digest(ctx.secret, "sign-in-code", `${holderId} ${code}`).toString("base64url");
}

/** Any code sent earlier stops working. Call it outside a transaction. */
export async function textCode(ctx: Ctx, factor: Factor, sessionId: string): Promise<void> {
  const { id, userId, encryptedSecret } = factor;
  const number = decrypt(ctx.secret, encryptedSecret);
  if (!number) throw new DomainError("CONFLICT", "Ask an admin to reset your two-step sign-in.");
  await spendAttempt(ctx, { key: ["text-code", userId], max: 5, windowMs: HOUR_MS });

  const code = String(randomInt(1_000_000)).padStart(6, "0");
  const { name } = await getAgency(ctx);
  await ctx.db
    .update(secondFactors)
    .set({
      codeHash: hashCode(ctx, sessionId, code),
      codeExpiresAt: addMs(ctx.clock.now(), 10 * MINUTE_MS),
    })
    .where(eq(secondFactors.id, id));
  await sendSms(ctx, number, `${code} is your ${name} sign-in code. It works for 10 minutes.`);
}

async function spendAppCode(ctx: Ctx, factor: Factor, code: string) {
  const key = decrypt(ctx.secret, factor.encryptedSecret);
  const step = key && findStep(key, code, ctx.clock.now());
  if (!step) return [];
  return ctx.db
    .update(secondFactors)
    .set({ lastStep: step })
    .where(and(eq(secondFactors.id, factor.id), lt(secondFactors.lastStep, step)))
    .returning();
}

function spendTextedCode(ctx: Ctx, factor: Factor, code: string, sessionId: string) {
  return ctx.db
    .update(secondFactors)
    .set({ codeHash: null })
    .where(
      and(
        eq(secondFactors.id, factor.id),
        eq(secondFactors.codeHash, hashCode(ctx, sessionId, code)),
        gt(secondFactors.codeExpiresAt, ctx.clock.now()),
      ),
    )
    .returning();
}

export async function spendCode(
  ctx: Ctx,
  factor: Factor,
  code: string,
  sessionId: string,
): Promise<boolean> {
  const spend = factor.type === "totp" ? spendAppCode : spendTextedCode;
  return (await spend(ctx, factor, code, sessionId)).length > 0;
}

export async function spendBackupCode(ctx: Ctx, userId: string, typed: string): Promise<boolean> {
  // A code has none of these digits, but a copy on paper can seem to.
  const code = typed.replaceAll("0", "O").replaceAll("1", "I").replaceAll("8", "B");
  const spent = await ctx.db
    .delete(backupCodes)
    .where(
      and(eq(backupCodes.userId, userId), eq(backupCodes.codeHash, hashCode(ctx, userId, code))),
    )
    .returning();
  return spent.length > 0;
}

/** Replaces the person's backup codes. This is the only time that they can be read. */
export async function issueBackupCodes(ctx: Ctx, userId: string): Promise<string[]> {
  const codes = Array.from({ length: BACKUP_CODES }, () => new Secret().base32.slice(0, 10));
  await ctx.db.delete(backupCodes).where(eq(backupCodes.userId, userId));
  await ctx.db
    .insert(backupCodes)
    .values(codes.map((code) => ({ userId, codeHash: hashCode(ctx, userId, code) })));
  return codes.map((code) => `${code.slice(0, 5)}-${code.slice(5)}`);
}
