import { eq } from "drizzle-orm";
import { audit } from "~/platform/audit.server";
import type { Actor, Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { badInput } from "~/platform/errors";
import { type RateLimit, refundAttempt, spendAttempt } from "~/platform/rate-limit.server";
import { DAY_MS, MINUTE_MS } from "~/platform/time/durations";
import { secondFactors, sessions } from "../tables.server";
import { spendBackupCode, spendCode, textCode } from "./codes.server";
import { isFactor } from "./factors.server";
import { type CodeSource, codeSourceLabels, type FactorType } from "./model";

export const wrongCode = () =>
  badInput({ code: "This code is incorrect, expired or already used" });

/** Counted for the thing guessed at, so that neither a new session nor a new address helps. */
export const guessLimits = (target: string): RateLimit[] => [
  { key: ["code-guesses", target], max: 5, windowMs: 15 * MINUTE_MS },
  { key: ["code-guesses-today", target], max: 20, windowMs: DAY_MS },
];

export async function markPassed(ctx: Ctx, { sessionId }: Actor): Promise<void> {
  await ctx.db
    .update(sessions)
    .set({ hasPassedSecondStep: true, lastActiveAt: ctx.clock.now() })
    .where(eq(sessions.id, sessionId));
}

async function requireFactor(ctx: Ctx, userId: string, type: FactorType) {
  return foundRow(
    await ctx.db
      .select()
      .from(secondFactors)
      .where(isFactor(userId, { type, isConfirmed: true })),
    "You have not set up this sign-in method.",
  );
}

export async function textSignInCode(ctx: Ctx, { userId, sessionId }: Actor): Promise<void> {
  await textCode(ctx, await requireFactor(ctx, userId, "phone"), sessionId);
}

export async function passSecondStep(ctx: Ctx, person: Actor, source: CodeSource, code: string) {
  const { userId, sessionId } = person;
  const factor = source === "backup" ? null : await requireFactor(ctx, userId, source);
  const limits = guessLimits(factor?.id ?? userId);
  for (const limit of limits) await spendAttempt(ctx, limit);

  const hasPassed = await inTransaction(ctx, async (ctx) => {
    const details = { secondStep: codeSourceLabels[source] };
    const isRight = factor
      ? await spendCode(ctx, factor, code, sessionId)
      : await spendBackupCode(ctx, userId, code);
    if (!isRight) {
      await audit(ctx, { action: "account.code_refused", subjectId: userId, details });
      return false;
    }
    await markPassed(ctx, person);
    await audit(ctx, { action: "account.signed_in", actorId: userId, details });
    for (const limit of limits) await refundAttempt(ctx, limit);
    return true;
  });
  if (!hasPassed) throw wrongCode();
}
