import { and, desc, eq, gt, inArray, isNotNull, notExists, or } from "drizzle-orm";
import { isRunning } from "~/features/agreements/model";
import { billingMonthOf, periodOn } from "~/features/agreements/schedule";
import type { Ctx } from "~/platform/context.server";
import { addDays } from "~/platform/time/dates";
import { addMs, HOUR_MS, MINUTE_MS } from "~/platform/time/durations";
import { alertOwner } from "../ledger/alerts.server";
import { withClient } from "../ledger/settings.server";
import type { Books } from "../monthly/books.server";
import { charges, invoices, orders } from "../tables.server";
import { monthlyPrice, taxRatesFor } from "./catalog.server";
import { createOnce, isStripeError, type StripeCtx } from "./client.server";
import { factsOf, type Subscription } from "./mirror-subscription.server";
import { fromSeconds, periodRenewedAt, RENEWAL_HOUR } from "./model";
import { checkouts, subscriptions } from "./tables.server";

/**
 * The latest payment toward the agreement that saved a card, unless a subscription has used that
 * card.
 */
export async function savedCardFor(ctx: Ctx, agreementId: string) {
  const { db } = ctx;
  const credited = db
    .select({ id: charges.orderId })
    .from(charges)
    .where(eq(charges.agreementId, agreementId));
  const itsInvoices = db
    .select({ id: invoices.id })
    .from(invoices)
    .leftJoin(orders, eq(orders.invoiceId, invoices.id))
    .where(or(eq(invoices.agreementId, agreementId), inArray(orders.id, credited)));
  const usedSince = and(
    eq(subscriptions.agreementId, agreementId),
    or(
      eq(subscriptions.checkoutId, checkouts.id),
      gt(subscriptions.createdAt, checkouts.createdAt),
    ),
  );
  const [card] = await db
    .select()
    .from(checkouts)
    .where(
      and(
        eq(checkouts.status, "paid"),
        isNotNull(checkouts.paymentMethodId),
        or(inArray(checkouts.invoiceId, itsInvoices), inArray(checkouts.orderId, credited)),
        notExists(db.select().from(subscriptions).where(usedSince)),
      ),
    )
    .orderBy(desc(checkouts.createdAt))
    .limit(1);
  return card;
}

/**
 * Saves the intent to charge the client's card from next month. Returns nothing if it is not time
 * yet.
 */
export async function intendSubscription(ctx: Ctx, books: Books, today: string) {
  const { agreement, taxPpm } = books;
  const period = periodOn(agreement, today);
  const next = period && periodOn(agreement, addDays(period.endsOn, 1));
  if (agreement.payMethod !== "stripe" || !isRunning(agreement) || !next?.priceCents) return;
  // Stripe first charges at the next renewal hour, which must not be this month's.
  const thisMonth = new Date(billingMonthOf(agreement.billingDay, today).startsOn);
  if (ctx.clock.now() < addMs(thisMonth, RENEWAL_HOUR * HOUR_MS + 5 * MINUTE_MS)) return;

  const card = await savedCardFor(ctx, agreement.id);
  const customerId = card?.customerId;
  if (!customerId) return;
  const { priceCents } = next;
  return withClient(ctx, agreement.clientId, async (ctx) => {
    const [intent] = await ctx.db
      .insert(subscriptions)
      .values({
        clientId: agreement.clientId,
        agreementId: agreement.id,
        checkoutId: card.id,
        customerId,
        billsFrom: next.startsOn,
        instructions: { action: "bill", priceCents, taxPpm },
        status: "starting",
        priceCents,
        createdAt: ctx.clock.now(),
      })
      .onConflictDoNothing()
      .returning();
    return intent;
  });
}

async function create(ctx: StripeCtx, { agreement }: Books, intent: Subscription) {
  const { customerId: customer, instructions, billsFrom, checkoutId } = intent;
  const [card] = await ctx.db
    .select()
    .from(checkouts)
    .where(eq(checkouts.id, checkoutId ?? intent.id));
  const price = await monthlyPrice(ctx, agreement, billsFrom, instructions.priceCents);
  const taxRates = await taxRatesFor(ctx, instructions.taxPpm);
  return createOnce(ctx, `subscription:${checkoutId}`, {
    existing: () => ctx.stripe.subscriptions.list({ customer, status: "all", limit: 100 }),
    async create(metadata, options) {
      // On the customer rather than the subscription, so that a new card in the portal is used.
      await ctx.stripe.customers.update(customer, {
        invoice_settings: { default_payment_method: card?.paymentMethodId ?? undefined },
      });
      const anchor = {
        day_of_month: agreement.billingDay,
        hour: RENEWAL_HOUR,
        minute: 0,
        second: 0,
      };
      return ctx.stripe.subscriptions.create(
        {
          customer,
          items: [{ price_data: price }],
          default_tax_rates: taxRates,
          billing_cycle_anchor_config: anchor,
          // The days until then are paid for.
          proration_behavior: "none",
          metadata,
        },
        options,
      );
    },
  });
}

/** Has Stripe make the subscription that was intended, or finds the one that it made. */
export async function startSubscription(ctx: StripeCtx, books: Books, intent: Subscription) {
  const isThis = eq(subscriptions.id, intent.id);
  try {
    const remote = await create(ctx, books, intent);
    const billsFrom = periodRenewedAt(books.agreement, fromSeconds(remote.billing_cycle_anchor));
    await ctx.db
      .update(subscriptions)
      .set({ ...factsOf(remote), billsFrom })
      .where(isThis);
  } catch (error) {
    // Stripe can refuse outright, such as when the card was removed. The client is then invoiced
    // instead.
    if (!isStripeError(error) || error.type !== "StripeInvalidRequestError") throw error;
    await withClient(ctx, books.agreement.clientId, async (ctx) => {
      const never = {
        status: "refused",
        endedAt: ctx.clock.now(),
        renewsAt: new Date(intent.billsFrom),
      };
      await ctx.db.update(subscriptions).set(never).where(isThis);
      await alertOwner(ctx, books.agreement.clientId, {
        type: "billing_subscription_ended",
        title: (name) => `Stripe refused ${name}’s subscription`,
        message: `The client will get an invoice instead. Stripe said: ${error.message}`,
      });
    });
  }
}
