import type { Ctx } from "~/platform/context.server";
import { decrypt } from "~/platform/secrets.server";
import { stripeAccount } from "./tables.server";

/** The keys in force, if there are any. The environment wins over Settings. */
export async function stripeKeys(ctx: Ctx) {
  const { stripeSecretKey, stripeWebhookSecret } = ctx.config;
  const [saved] = await ctx.db.select().from(stripeAccount);
  const unseal = (sealed?: string | null) => (sealed ? decrypt(ctx.secret, sealed) : null);
  const secretKey = stripeSecretKey ?? unseal(saved?.encryptedKey);
  if (!secretKey) return null;
  return {
    secretKey,
    webhookSecret: stripeWebhookSecret ?? unseal(saved?.encryptedWebhookSecret),
    isTestMode: secretKey.includes("_test_"),
  };
}

export async function isStripeConnected(ctx: Ctx): Promise<boolean> {
  return (await stripeKeys(ctx)) !== null;
}

export async function saveAccount(ctx: Ctx, set: typeof stripeAccount.$inferInsert) {
  await ctx.db
    .insert(stripeAccount)
    .values(set)
    .onConflictDoUpdate({ target: stripeAccount.id, set });
}
