import { and, eq, inArray } from "drizzle-orm";
import type Stripe from "stripe";
import type { Ctx } from "~/platform/context.server";
import { openProblem } from "../ledger/alerts.server";
import { getInvoice } from "../ledger/invoices.server";
import { enterMovement } from "../ledger/payments.server";
import { withClient } from "../ledger/settings.server";
import { invoiceOrder } from "../orders/answer-order.server";
import { changeOrder, getOrder } from "../orders/orders.server";
import type { StripeCtx } from "./client.server";
import { linkCustomer } from "./customers.server";
import { idOf } from "./model";
import { agencyDateOf, mirrorReturns } from "./returns.server";
import { checkouts } from "./tables.server";

export type Checkout = typeof checkouts.$inferSelect;

export const BILL_JOB = "bill-agreements";
export const isUnderWay = inArray(checkouts.status, ["open", "processing"]);

function statusOf(session: Stripe.Checkout.Session, intent: Stripe.PaymentIntent | null) {
  if (session.status === "open") return "open";
  if (session.status === "expired") return "expired";
  // A complete session says only that she has filled in the form.
  if (session.payment_status === "paid") return "paid";
  const hasFailed = intent?.status === "requires_payment_method" || intent?.status === "canceled";
  return hasFailed ? "failed" : "processing";
}

/** An order that is paid at once gets its invoice now, so that one that is abandoned uses no number. */
async function invoiceOf(ctx: Ctx, { orderId, invoiceId }: Checkout) {
  if (!orderId) return getInvoice(ctx, invoiceId ?? "");
  const order = await getOrder(ctx, orderId);
  return order.invoiceId ? getInvoice(ctx, order.invoiceId) : invoiceOrder(ctx, order);
}

/** Brings one checkout up to date with Stripe's session, and gives its status. */
export async function mirrorCheckout(ctx: StripeCtx, checkout: Checkout, sessionId: string) {
  const session = await ctx.stripe.checkout.sessions.retrieve(sessionId);
  const intentId = session.status === "complete" ? idOf(session.payment_intent) : null;
  const intent = intentId ? await ctx.stripe.paymentIntents.retrieve(intentId) : null;
  const status = statusOf(session, intent);
  if (status === "open" || status === checkout.status) return { status, url: session.url };

  const { id, clientId, orderId, invoiceId, amountCents } = checkout;
  await withClient({ ...ctx, actor: null }, clientId, async (ctx) => {
    const customerId = idOf(session.customer);
    const paymentMethodId = intent?.setup_future_usage ? idOf(intent.payment_method) : null;
    const [changed] = await ctx.db
      .update(checkouts)
      .set({ status, sessionId, customerId, paymentMethodId })
      .where(and(eq(checkouts.id, id), isUnderWay))
      .returning();
    if (!changed) return;

    if (status === "paid" && intent) {
      if (customerId) await linkCustomer(ctx, customerId, clientId);
      await enterMovement(ctx, await invoiceOf(ctx, checkout), {
        kind: "payment",
        amountCents: intent.amount_received,
        method: "stripe",
        paidOn: await agencyDateOf(ctx, intent.created),
        sourceId: intent.id,
      });
      await ctx.jobs.wake(ctx.db, BILL_JOB);
    } else if (status !== "processing") {
      if (orderId && (await getOrder(ctx, orderId)).status === "checkout") {
        await changeOrder(ctx, orderId, { status: "cancelled" });
      }
      const failure = { clientId, invoiceId, amountCents, stripeId: sessionId };
      if (status === "failed") await openProblem(ctx, { ...failure, kind: "failed_payment" });
    }
  });
  if (status === "paid" && intent) await mirrorReturns(ctx, intent.id);
  return { status, url: null };
}
