import { and, asc, eq, isNull, type SQL } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { BILL_JOB } from "../model";
import { awaitsHandOver } from "../scopes.server";
import { isStripeConnected } from "../stripe/keys.server";
import { subscriptions } from "../stripe/tables.server";

export type Subscription = typeof subscriptions.$inferSelect;

export const waitingSubscriptions = (ctx: Ctx, which?: SQL) =>
  ctx.db
    .select()
    .from(subscriptions)
    .where(and(awaitsHandOver, which))
    .orderBy(asc(subscriptions.createdAt), asc(subscriptions.stripeId));

/** Whether Stripe still bills the client, with nothing decided about stopping it. */
export async function awaitsDecision(ctx: Ctx, clientId: string): Promise<boolean> {
  const isUndecided = and(
    eq(subscriptions.clientId, clientId),
    awaitsHandOver,
    isNull(subscriptions.decision),
  );
  return (await ctx.db.$count(subscriptions, isUndecided)) > 0 && isStripeConnected(ctx);
}

/** Stripe would go on charging through a pause or past the last day. */
export async function requireHandedOver(ctx: Ctx, clientId: string): Promise<void> {
  if (!(await awaitsDecision(ctx, clientId))) return;
  throw new DomainError(
    "CONFLICT",
    "A Stripe subscription still bills this client. Review it on the client’s Billing tab first.",
  );
}

/** After a change in Stripe, a subscription that waits may match the agreement, or may have ended. */
export async function compareAgain(ctx: Ctx, stripeId: string): Promise<void> {
  const changed = await ctx.db
    .update(subscriptions)
    .set({ comparedAt: null })
    .where(and(eq(subscriptions.stripeId, stripeId), awaitsHandOver))
    .returning();
  if (changed.length > 0) await ctx.jobs.wake(ctx.db, BILL_JOB);
}
