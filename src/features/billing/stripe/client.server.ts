import { and, eq } from "drizzle-orm";
import type Stripe from "stripe";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { refuseInTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { isPausedAfterRestore } from "~/platform/jobs/pause.server";
import { hashToken } from "~/platform/secrets.server";
import { SECOND_MS } from "~/platform/time/durations";
import { stripeKeys } from "./keys.server";
import { stripeIntents } from "./tables.server";

export type StripeCtx = Ctx & { stripe: Stripe };

export async function clientFor(ctx: Ctx, secretKey: string): Promise<Stripe> {
  refuseInTransaction(ctx, "Calling Stripe");
  // The SDK is slow to load, and an agency that bills by invoice never needs it.
  const { default: Stripe } = await import("stripe");
  const url = ctx.config.stripeApiUrl ? new URL(ctx.config.stripeApiUrl) : null;
  const isPlain = url?.protocol === "http:";
  return new Stripe(secretKey, {
    ...(url && {
      host: url.hostname,
      port: url.port || (isPlain ? 80 : 443),
      protocol: isPlain ? "http" : "https",
    }),
    timeout: 20 * SECOND_MS,
    maxNetworkRetries: 1,
    telemetry: false,
  });
}

/** Null while Stripe is not connected. */
export async function withStripe(ctx: Ctx): Promise<StripeCtx | null> {
  const keys = await stripeKeys(ctx);
  return keys && { ...ctx, stripe: await clientFor(ctx, keys.secretKey) };
}

export function isStripeError(error: unknown): error is Stripe.errors.StripeError {
  return error instanceof Error && "type" in error && String(error.type).startsWith("Stripe");
}

/** Stripe will not do it, so asking again soon does not help. A 409 or a 429 passes by itself. */
export function isStripeRefusal(error: unknown): error is Stripe.errors.StripeError {
  return isStripeError(error) && [400, 401, 402, 403, 404].includes(error.statusCode ?? 0);
}

/** Stripe says so in words when an object exists only in its other mode. */
export const isOnlyIn = (mode: "test" | "live", error: unknown) =>
  isStripeError(error) &&
  error.statusCode === 404 &&
  error.message.includes(`exists in ${mode} mode`);

/** Null for something that was made with test keys, now that the keys are live. */
export async function unlessTest<Thing>(asked: Promise<Thing>): Promise<Thing | null> {
  try {
    return await asked;
  } catch (error) {
    if (isOnlyIn("test", error)) return null;
    throw error;
  }
}

/** Staff are told what Stripe said. A buyer is told only what she can do about it. */
function explain(ctx: Ctx, error: Stripe.errors.StripeError): DomainError {
  ctx.log.warn({ type: error.type, requestId: error.requestId }, `Stripe failed: ${error.message}`);
  if (error.statusCode === 429) {
    const message = "Stripe, our payment provider, is busy. Please try again in a minute.";
    return new DomainError("TOO_MANY_REQUESTS", message);
  }
  const wasRefused = error.statusCode !== undefined && error.statusCode < 500;
  return new DomainError(
    "CONFLICT",
    ctx.actor && wasRefused
      ? `Stripe refused: ${error.message}`
      : wasRefused
        ? "Stripe, our payment provider, could not take this request. We have been told, and nothing was charged."
        : "We couldn’t reach Stripe, our payment provider. Please try again in a few minutes.",
  );
}

/** For work that someone is waiting on. Whatever goes wrong with Stripe comes back in plain words. */
export async function askStripe<T>(ctx: Ctx, work: (ctx: StripeCtx) => Promise<T>): Promise<T> {
  const connected = await withStripe(ctx);
  if (!connected) throw new DomainError("CONFLICT", "Stripe is not connected.");
  if (await isPausedAfterRestore(ctx)) {
    throw new DomainError(
      "CONFLICT",
      "Payments are paused for maintenance. Please try again later.",
    );
  }
  try {
    return await work(connected);
  } catch (error) {
    throw isStripeError(error) ? explain(ctx, error) : error;
  }
}

type Creation<Thing> = {
  /** Where it would be if an earlier attempt made it. */
  existing: () => AsyncIterable<Thing>;
  /** Whether one that was made can still be used. */
  stands?: (thing: Thing) => boolean;
  create: (metadata: { intent: string }, options: Stripe.RequestOptions) => Promise<Thing>;
};

/**
 * Has Stripe make one thing for the key, however often and from however many processes it is asked.
 * An idempotency key alone would not do: it lasts a day, and replays a failure too.
 */
export async function createOnce<Thing extends { id: string; metadata: Stripe.Metadata | null }>(
  ctx: Ctx,
  key: string,
  { existing, stands = () => true, create }: Creation<Thing>,
): Promise<Thing> {
  const isThis = eq(stripeIntents.key, key);
  await ctx.db
    .insert(stripeIntents)
    .values({ key, createdAt: ctx.clock.now() })
    .onConflictDoNothing();
  const { failures, stripeId } = onlyRow(await ctx.db.select().from(stripeIntents).where(isThis));
  const remember = async (thing: Thing) => {
    await ctx.db.update(stripeIntents).set({ stripeId: thing.id }).where(isThis);
    return thing;
  };

  let spentId = null;
  for await (const thing of existing()) {
    if (thing.metadata?.intent !== key) continue;
    if (stands(thing)) return remember(thing);
    spentId ??= thing.id;
  }
  try {
    const idempotencyKey = hashToken([key, failures, spentId ?? stripeId].join(" "));
    return await remember(await create({ intent: key }, { idempotencyKey }));
  } catch (error) {
    // With no answer, or a 409, the request may still be running: its key must be used again.
    if (isStripeError(error) && error.statusCode && error.statusCode !== 409) {
      await ctx.db
        .update(stripeIntents)
        .set({ failures: failures + 1 })
        .where(and(isThis, eq(stripeIntents.failures, failures)));
    }
    throw error;
  }
}

/** Every page of a list. */
export async function allOf<Thing>(list: AsyncIterable<Thing>): Promise<Thing[]> {
  const things = [];
  for await (const thing of list) things.push(thing);
  return things;
}
