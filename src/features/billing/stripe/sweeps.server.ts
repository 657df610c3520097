import { and, eq, isNotNull, isNull } from "drizzle-orm";
import { agencyToday } from "~/features/settings/index.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { forEachOf } from "../for-each.server";
import { formatQuantity, formatRate } from "../model";
import { loadBooks, mayOwe } from "../monthly/books.server";
import { charges, invoices, orders } from "../tables.server";
import { allOf, createOnce, type StripeCtx } from "./client.server";
import { instructSubscription } from "./instruct-subscription.server";
import { isUnderWay, mirrorCheckout } from "./mirror-checkout.server";
import { mirrorInvoice } from "./mirror-invoice.server";
import { hasEnded, mirrorSubscription } from "./mirror-subscription.server";
import { idOf } from "./model";
import { closeCheckout } from "./open-checkout.server";
import { intendSubscription, startSubscription } from "./start-subscription.server";
import { checkouts, subscriptions } from "./tables.server";

/** Finds payments whose webhook never came, and closes sessions for what is no longer owed. */
export async function sweepCheckouts(ctx: StripeCtx) {
  const underWay = await ctx.db
    .select({ checkout: checkouts, dueCents: invoices.dueCents, orderStatus: orders.status })
    .from(checkouts)
    .leftJoin(invoices, eq(invoices.id, checkouts.invoiceId))
    .leftJoin(orders, eq(orders.id, checkouts.orderId))
    .where(isUnderWay);
  return forEachOf(ctx, underWay, async ({ checkout, dueCents, orderStatus }) => {
    const isOwed = orderStatus === "checkout" || dueCents === checkout.amountCents;
    const isStale = !checkout.sessionId && checkout.createdAt < addMs(ctx.clock.now(), -DAY_MS);
    if (!isOwed || isStale) await closeCheckout(ctx, checkout);
    else if (checkout.sessionId) await mirrorCheckout(ctx, checkout, checkout.sessionId);
  });
}

async function stopChargingErased(ctx: StripeCtx) {
  const isOrphan = and(isNull(subscriptions.agreementId), isNull(subscriptions.endedAt));
  const orphans = await ctx.db.select().from(subscriptions).where(isOrphan);
  await forEachOf(ctx, orphans, async ({ id, stripeId }) => {
    if (stripeId && !hasEnded(await mirrorSubscription(ctx, stripeId))) {
      await ctx.stripe.subscriptions.cancel(stripeId);
    }
    await ctx.db.delete(subscriptions).where(eq(subscriptions.id, id));
  });
}

export async function sweepSubscriptions(ctx: StripeCtx) {
  const today = await agencyToday(ctx);
  await forEachOf(ctx, await loadBooks(ctx, mayOwe(ctx, today), today), async (books) => {
    const subscription = books.subscription ?? (await intendSubscription(ctx, books, today));
    if (subscription?.stripeId) await instructSubscription(ctx, books, subscription);
    else if (subscription) await startSubscription(ctx, books, subscription);
  });
  await stopChargingErased(ctx);
}

type Waiting = typeof charges.$inferSelect;
type Subscribed = { customerId: string; stripeId: string };

async function handOver(
  ctx: StripeCtx,
  charge: Waiting,
  { customerId: customer, stripeId }: Subscribed,
) {
  const { invoiceItems } = ctx.stripe;
  const { line, agreementId, periodStartsOn, kind, revision } = charge;
  const detail = line.unit === "each" ? "" : ` (${formatQuantity(line)} × ${formatRate(line)})`;
  const item = { customer, subscription: stripeId, currency: "usd", amount: line.amountCents };
  // The key is not the row's id, so that a database restored from before it finds the same item.
  const key = ["item", agreementId, periodStartsOn, kind, revision, line.amountCents].join(":");
  const { id, invoice } = await createOnce(ctx, key, {
    existing: () => invoiceItems.list({ customer, limit: 100 }),
    create: (metadata, options) =>
      invoiceItems.create(
        { ...item, description: line.description + detail, discountable: false, metadata },
        options,
      ),
  });
  await ctx.db.update(charges).set({ stripeId: id }).where(eq(charges.id, charge.id));
  const invoiceId = idOf(invoice);
  if (invoiceId) await mirrorInvoice(ctx, invoiceId);
}

/** What Stripe will now never invoice comes back to the ledger, which invoices it itself. */
async function takeBack(ctx: StripeCtx, charge: Waiting, customer: string) {
  const items = await allOf(ctx.stripe.invoiceItems.list({ customer, limit: 100 }));
  const item = items.find(({ id }) => id === charge.stripeId);
  const invoiceId = idOf(item?.invoice);
  if (invoiceId) return mirrorInvoice(ctx, invoiceId);
  if (item) await ctx.stripe.invoiceItems.del(item.id);
  await ctx.db.delete(charges).where(and(eq(charges.id, charge.id), isNull(charges.invoiceId)));
}

/** Puts extra hours, corrections and credits on each subscription's next invoice. */
export async function sweepItems(ctx: StripeCtx) {
  const waiting = await ctx.db
    .selectDistinctOn([charges.id], { charge: charges, subscription: subscriptions })
    .from(charges)
    .innerJoin(
      subscriptions,
      and(eq(subscriptions.agreementId, charges.agreementId), isNotNull(subscriptions.stripeId)),
    )
    .where(isNull(charges.invoiceId))
    .orderBy(charges.id, isNotNull(subscriptions.endedAt));
  await forEachOf(ctx, waiting, async ({ charge, subscription }) => {
    const { customerId, stripeId, endedAt } = subscription;
    if (endedAt) await takeBack(ctx, charge, customerId);
    else if (stripeId && !charge.stripeId) await handOver(ctx, charge, { customerId, stripeId });
  });
}
