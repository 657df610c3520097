import { and, eq, isNull, lte, or } from "drizzle-orm";
import type Stripe from "stripe";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { sumOf } from "~/platform/sum-of";
import { alertOwner } from "../ledger/alerts.server";
import type { StripeCtx } from "./client.server";
import { fromSeconds } from "./model";
import { subscriptions } from "./tables.server";

export type Subscription = typeof subscriptions.$inferSelect;

export const hasEnded = ({ status }: Stripe.Subscription) =>
  status === "canceled" || status === "incomplete_expired";

/** The columns that copy Stripe. */
export function factsOf(remote: Stripe.Subscription) {
  const items = remote.items.data;
  const renewsAt = fromSeconds(items[0]?.current_period_end ?? remote.billing_cycle_anchor);
  const periodEnd = remote.cancel_at_period_end ? renewsAt : null;
  return {
    stripeId: remote.id,
    status: remote.status,
    priceCents: sumOf(items, ({ price, quantity = 1 }) => (price.unit_amount ?? 0) * quantity),
    renewsAt,
    cancelsAt: remote.cancel_at ? fromSeconds(remote.cancel_at) : periodEnd,
    endedAt: hasEnded(remote) ? fromSeconds(remote.ended_at ?? remote.created) : null,
  };
}

export async function findSubscription(ctx: Ctx, stripeId: string | null) {
  if (!stripeId) return undefined;
  return (await ctx.db.select().from(subscriptions).where(eq(subscriptions.stripeId, stripeId)))[0];
}

/** Copies the current state of one of our subscriptions from Stripe, and returns it. */
export async function mirrorSubscription(ctx: StripeCtx, stripeId: string) {
  const mirroredAt = ctx.clock.now();
  const remote = await ctx.stripe.subscriptions.retrieve(stripeId);
  await inTransaction(ctx, async (ctx) => {
    const [saved] = await ctx.db
      .update(subscriptions)
      .set({ ...factsOf(remote), mirroredAt })
      .where(
        and(
          eq(subscriptions.stripeId, stripeId),
          // An end is final, and an answer that was slow to arrive must not undo a later one.
          isNull(subscriptions.endedAt),
          or(isNull(subscriptions.mirroredAt), lte(subscriptions.mirroredAt, mirroredAt)),
        ),
      )
      .returning();
    if (!saved?.endedAt || !saved.clientId || saved.instructions.action === "stop") return;
    await alertOwner(ctx, saved.clientId, {
      type: "billing_subscription_ended",
      title: (name) => `${name}’s subscription was canceled in Stripe`,
      message: "The client will get an invoice each month until you end the agreement.",
    });
  });
  return remote;
}
