import { and, eq } from "drizzle-orm";
import type { Actor, Ctx } from "~/platform/context.server";
import { decrypt } from "~/platform/secrets.server";
import { backupCodes, secondFactors } from "../tables.server";
import type { FactorType } from "./model";
import { isTwoStepRequiredOf } from "./policy.server";

export type Factor = typeof secondFactors.$inferSelect;

export function isFactor(
  userId: string,
  { type, isConfirmed }: { type?: FactorType; isConfirmed: boolean },
) {
  return and(
    eq(secondFactors.userId, userId),
    eq(secondFactors.isConfirmed, isConfirmed),
    type && eq(secondFactors.type, type),
  );
}

export async function describeTwoStep(ctx: Ctx, { userId, role }: Actor) {
  const factors = await ctx.db
    .select()
    .from(secondFactors)
    .where(isFactor(userId, { isConfirmed: true }));
  return {
    factors: factors.map(({ type, createdAt, encryptedSecret }) => ({
      type,
      addedAt: createdAt,
      numberEnding:
        type === "phone" ? (decrypt(ctx.secret, encryptedSecret)?.slice(-4) ?? null) : null,
    })),
    backupCodesLeft: await ctx.db.$count(backupCodes, eq(backupCodes.userId, userId)),
    canText: ctx.config.twilio !== undefined,
    isRequired: await isTwoStepRequiredOf(ctx, role),
  };
}
