import { and, isNotNull, isNull } from "drizzle-orm";
import type { z } from "zod";
import { inLastStep } from "~/platform/api/write-once.server";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { badInput, DomainError } from "~/platform/errors";
import { encrypt } from "~/platform/secrets.server";
import { WEBHOOK_PATH } from "../model";
import type { keysSchema } from "../schemas";
import { clientFor, isStripeError } from "./client.server";
import { stripeKeys } from "./keys.server";
import { stripeAccount, subscriptions } from "./tables.server";

export async function saveAccount(ctx: Ctx, set: typeof stripeAccount.$inferInsert) {
  await ctx.db
    .insert(stripeAccount)
    .values(set)
    .onConflictDoUpdate({ target: stripeAccount.id, set });
}

async function aRunningSubscription(ctx: Ctx) {
  const isRunningInStripe = and(isNull(subscriptions.endedAt), isNotNull(subscriptions.stripeId));
  return (await ctx.db.select().from(subscriptions).where(isRunningInStripe).limit(1))[0]?.stripeId;
}

/** What is wrong with the key, if anything. It only reads. */
async function problemWith(ctx: Ctx, secretKey: string): Promise<string | null> {
  const stripe = await clientFor(ctx, secretKey);
  const known = await aRunningSubscription(ctx);
  try {
    await (known ? stripe.subscriptions.retrieve(known) : stripe.customers.list({ limit: 1 }));
    return null;
  } catch (error) {
    if (!isStripeError(error)) throw error;
    const problems: Record<number, string> = {
      401: "Stripe does not recognize this key. Copy the secret key again from Developers > API keys in Stripe.",
      403: "This restricted key lacks a permission. Use the standard secret key.",
      404: "This key is not for the Stripe account or mode that has your clients’ subscriptions.",
    };
    return (
      problems[error.statusCode ?? 0] ?? "We couldn’t reach Stripe. Try again in a few minutes."
    );
  }
}

export async function checkStripeConnection(ctx: Ctx) {
  const keys = await stripeKeys(ctx);
  if (!keys) return { state: "off" as const, message: "Not connected, so billing is by invoice." };
  const problem = await problemWith(ctx, keys.secretKey);
  if (problem) return { state: "failed" as const, message: problem };
  const mode = `Connected to Stripe in ${keys.isTestMode ? "test" : "live"} mode.`;
  const lack = " Without a webhook signing secret, a payment can take a day to show.";
  return { state: "ok" as const, message: keys.webhookSecret ? mode : mode + lack };
}

export async function getConnection(ctx: Ctx) {
  const keys = await stripeKeys(ctx);
  const [saved] = await ctx.db.select().from(stripeAccount);
  return {
    isConnected: keys !== null,
    isFromEnvironment: ctx.config.stripeSecretKey !== undefined,
    isTestMode: keys?.isTestMode ?? false,
    keyEnding: keys?.secretKey.slice(-4) ?? null,
    hasWebhookSecret: Boolean(keys?.webhookSecret),
    webhookUrl: ctx.config.publicUrl + WEBHOOK_PATH,
    lastEventAt: saved?.lastEventAt ?? null,
    reconciledAt: saved?.reconciledAt ?? null,
  };
}

function requireOwnKeys(ctx: Ctx) {
  if (!ctx.config.stripeSecretKey) return;
  throw new DomainError(
    "CONFLICT",
    "The key is set by STRIPE_SECRET_KEY on the server, so it cannot be changed here.",
  );
}

/** Saves the keys only once Stripe has accepted them. */
export async function connectStripe(ctx: Ctx, keys: z.output<typeof keysSchema>) {
  requireOwnKeys(ctx);
  const problem = await problemWith(ctx, keys.secretKey);
  if (problem) throw badInput({ secretKey: problem });
  await inLastStep(ctx, async (ctx) => {
    await saveAccount(ctx, {
      encryptedKey: encrypt(ctx.secret, keys.secretKey),
      ...(keys.webhookSecret && {
        encryptedWebhookSecret: encrypt(ctx.secret, keys.webhookSecret),
      }),
    });
    await audit(ctx, { action: "settings.stripe_connected" });
  });
}

export function disconnectStripe(ctx: Ctx) {
  requireOwnKeys(ctx);
  return inTransaction(ctx, async (ctx) => {
    if (await aRunningSubscription(ctx)) {
      throw new DomainError(
        "CONFLICT",
        "Stripe would keep charging your clients, and the payments would not be recorded here. Cancel their subscriptions in Stripe first.",
      );
    }
    await ctx.db.delete(stripeAccount);
    await audit(ctx, { action: "settings.stripe_disconnected" });
  });
}
