import { verifyPassword } from "better-auth/crypto";
import { and, eq } from "drizzle-orm";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx, StaffCtx } from "~/platform/context.server";
import { badInput } from "~/platform/errors";
import { refundAttempt, spendAttempt } from "~/platform/rate-limit.server";
import { MINUTE_MS } from "~/platform/time/durations";
import { dropEmailChange } from "./email-change/pending.server";
import { PASSWORD_PROVIDER } from "./scopes.server";
import { credentials, recoveryLinks, users } from "./tables.server";

const isPassword = eq(credentials.providerId, PASSWORD_PROVIDER);

const withoutPadding = (text: string) => text.toLowerCase().replace(/[\d\s\p{P}\p{S}]/gu, "");

/** One that people often choose, or an obvious word here with only digits and signs around it. */
export async function refuseCommonPassword(
  ctx: Ctx,
  password: string,
  field: string,
): Promise<void> {
  const { dictionary } = await import("@zxcvbn-ts/language-common");
  const obviousWords = [(await getAgency(ctx)).name, "alongside", "admin", "assistant", "password"];
  if (
    dictionary["passwords-common"].includes(password.toLowerCase()) ||
    obviousWords.map(withoutPadding).includes(withoutPadding(password))
  ) {
    throw badInput({
      [field]: "This password is too common and easy to guess. Choose another.",
    });
  }
}

/** Also voids the user's recovery links and change of address, and resets their count of failed sign-ins. */
export async function storePassword(ctx: Ctx, userId: string, passwordHash: string): Promise<void> {
  const saved = { password: passwordHash, updatedAt: ctx.clock.now() };
  await ctx.db.update(users).set({ updatedAt: saved.updatedAt }).where(eq(users.id, userId));
  await ctx.db
    .insert(credentials)
    .values({
      ...saved,
      userId,
      providerId: PASSWORD_PROVIDER,
      accountId: userId,
      createdAt: saved.updatedAt,
    })
    .onConflictDoUpdate({ target: [credentials.providerId, credentials.accountId], set: saved });
  await ctx.db.delete(recoveryLinks).where(eq(recoveryLinks.userId, userId));
  await dropEmailChange(ctx, userId);
}

/** Refuses a wrong password. Call it outside a transaction, so that wrong guesses are counted. */
export async function confirmPasswordOf(ctx: Ctx, userId: string, password: string): Promise<void> {
  const limit = { key: ["confirm-password", userId], max: 5, windowMs: 15 * MINUTE_MS };
  await spendAttempt(ctx, limit);
  const [stored] = await ctx.db
    .select({ hash: credentials.password })
    .from(credentials)
    .where(and(eq(credentials.userId, userId), isPassword));
  if (!stored?.hash || !(await verifyPassword({ hash: stored.hash, password }))) {
    throw badInput({ password: "This password is incorrect" });
  }
  await refundAttempt(ctx, limit);
}

export const confirmPassword = (ctx: StaffCtx, password: string) =>
  confirmPasswordOf(ctx, ctx.actor.userId, password);
