import { and, eq, isNotNull, isNull, sql } from "drizzle-orm";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { forEachOf } from "../for-each.server";
import { isOpenPaymentProblem, isUnpaidInvoice } from "../scopes.server";
import { invoices, paymentProblems } from "../tables.server";
import { allOf, type StripeCtx } from "./client.server";
import { saveAccount } from "./connect.server";
import { mirrorInvoice } from "./mirror-invoice.server";
import { mirrorSubscription } from "./mirror-subscription.server";
import { idOf, toSeconds } from "./model";
import { mirrorReturns } from "./returns.server";
import { sweepCheckouts } from "./sweeps.server";
import { stripeAccount, stripeCustomers, subscriptions } from "./tables.server";

/** A refund can bounce for up to 30 days. */
const LOOK_BACK_MS = 35 * DAY_MS;

async function changedInvoices(ctx: StripeCtx, created: { gte: number }): Promise<string[]> {
  const customers = new Set((await ctx.db.select().from(stripeCustomers)).map(({ id }) => id));
  const copies = await ctx.db
    .select({
      stripeId: invoices.stripeId,
      isOpen: sql<boolean>`${isUnpaidInvoice}`,
      voidedAt: invoices.voidedAt,
    })
    .from(invoices)
    .where(and(isNotNull(invoices.stripeId), isNotNull(invoices.clientId)));
  const paid = new Set(copies.flatMap((one) => (one.isOpen || one.voidedAt ? [] : [one.stripeId])));
  const recent = (await allOf(ctx.stripe.invoices.list({ created, limit: 100 })))
    .filter(({ id, customer }) => customers.has(idOf(customer) ?? "") && !paid.has(id))
    .map(({ id }) => id);
  const open = copies.flatMap(({ stripeId, isOpen }) => (isOpen && stripeId ? [stripeId] : []));
  return [...new Set([...recent.reverse(), ...open])];
}

async function returnedPayments(ctx: StripeCtx, created: { gte: number }): Promise<string[]> {
  const { refunds, disputes } = ctx.stripe;
  const isOpenDispute = and(eq(paymentProblems.kind, "dispute"), isOpenPaymentProblem);
  const returns = [
    ...(await allOf(refunds.list({ created, limit: 100 }))),
    ...(await allOf(disputes.list({ created, limit: 100 }))),
  ];
  for (const { stripeId } of await ctx.db.select().from(paymentProblems).where(isOpenDispute)) {
    returns.push(await disputes.retrieve(stripeId));
  }
  return [...new Set(returns.flatMap((one) => idOf(one.payment_intent ?? one.charge) ?? []))];
}

/** Reads again all that may have changed since the last time, so that no webhook is needed. */
export async function reconcile(ctx: StripeCtx): Promise<{ failures: number }> {
  const startedAt = ctx.clock.now();
  const [account] = await ctx.db.select().from(stripeAccount);
  const created = {
    gte: account?.reconciledAt ? toSeconds(addMs(account.reconciledAt, -LOOK_BACK_MS)) : 0,
  };
  const live = await ctx.db.select().from(subscriptions).where(isNull(subscriptions.endedAt));
  const ids = live.flatMap(({ stripeId }) => stripeId ?? []);

  let failures = await sweepCheckouts(ctx);
  failures += await forEachOf(ctx, ids, (id) => mirrorSubscription(ctx, id));
  failures += await forEachOf(ctx, await changedInvoices(ctx, created), (id) =>
    mirrorInvoice(ctx, id),
  );
  failures += await forEachOf(ctx, await returnedPayments(ctx, created), (id) =>
    mirrorReturns(ctx, id),
  );
  if (failures === 0) await saveAccount(ctx, { reconciledAt: startedAt });
  return { failures };
}
