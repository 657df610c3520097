import { and, eq } from "drizzle-orm";
import type Stripe from "stripe";
import type { Ctx } from "~/platform/context.server";
import { type Card, recordConsent } from "../cards/consents.server";
import { labelOf } from "../cards/payment-methods.server";
import { openProblem } from "../ledger/alerts.server";
import { getInvoice, mailAgain } from "../ledger/invoices.server";
import { withClient } from "../ledger/settings.server";
import { BILL_JOB } from "../model";
import { invoiceOrder } from "../orders/answer-order.server";
import { changeOrder, getOrder } from "../orders/orders.server";
import { isCheckoutUnderWay, isOwed } from "../scopes.server";
import { invoices } from "../tables.server";
import { type StripeCtx, unlessTest } from "./client.server";
import { linkCustomer } from "./customers.server";
import { idOf } from "./model";
import { enterIntent, mirrorReturns } from "./returns.server";
import { checkouts } from "./tables.server";

export type Checkout = typeof checkouts.$inferSelect;

type Intent = Stripe.PaymentIntent | Stripe.SetupIntent;

function statusOf(session: Stripe.Checkout.Session | null, intent: Intent | null) {
  if (!session || session.status === "expired") return "expired";
  if (session.status === "open") return "open";
  // A complete session says only that the client has filled in the form.
  const isDone =
    session.mode === "setup" ? intent?.status === "succeeded" : session.payment_status === "paid";
  if (isDone) return "paid";
  // eslint-disable-next-line alongside/states-have-one-owner -- This is a status of Stripe's, and not a task's
  const hasFailed = intent?.status === "requires_payment_method" || intent?.status === "canceled";
  return hasFailed ? "failed" : "processing";
}

async function intentOf({ stripe }: StripeCtx, session: Stripe.Checkout.Session | null) {
  if (session?.status !== "complete") return null;
  const [paymentId, setupId] = [idOf(session.payment_intent), idOf(session.setup_intent)];
  if (paymentId) return stripe.paymentIntents.retrieve(paymentId);
  return setupId ? stripe.setupIntents.retrieve(setupId) : null;
}

/** An order that is paid at once gets its invoice now, so that one that is abandoned uses no number. */
async function invoiceOf(ctx: Ctx, { orderId, invoiceId }: Checkout) {
  if (!orderId) return getInvoice(ctx, invoiceId ?? "");
  const order = await getOrder(ctx, orderId);
  return order.invoiceId ? getInvoice(ctx, order.invoiceId) : invoiceOrder(ctx, order);
}

/** The payment method that the client agreed to have saved, if Stripe did save it. */
async function savedCardOf(ctx: StripeCtx, { consentText: text }: Checkout, intent: Intent) {
  const [customerId, paymentMethodId] = [idOf(intent.customer), idOf(intent.payment_method)];
  const isSaved = intent.object === "setup_intent" || intent.setup_future_usage !== null;
  if (!text || !isSaved || !customerId || !paymentMethodId) return null;
  return { text, customerId, paymentMethodId, label: await labelOf(ctx, paymentMethodId) };
}

async function complete(ctx: Ctx, checkout: Checkout, intent: Intent, card: Card | null) {
  const { clientId, orderId } = checkout;
  const customerId = idOf(intent.customer);
  if (customerId) await linkCustomer(ctx, customerId, clientId);
  const invoice = intent.object === "payment_intent" ? await invoiceOf(ctx, checkout) : null;
  const agreementId = checkout.agreementId ?? invoice?.agreementId ?? null;
  // A plan that was bought on the website hands its consent on as soon as it is paid and credited.
  if (card) await recordConsent(ctx, { ...card, clientId, agreementId, orderId });
  if (invoice && intent.object === "payment_intent") await enterIntent(ctx, invoice, intent);
  await ctx.jobs.wake(ctx.db, BILL_JOB);
}

/** Brings one checkout up to date with Stripe's session, and gives its status. */
export async function mirrorCheckout(ctx: StripeCtx, checkout: Checkout, sessionId: string) {
  const session = await unlessTest(ctx.stripe.checkout.sessions.retrieve(sessionId));
  const intent = await intentOf(ctx, session);
  const status = statusOf(session, intent);
  if (status === "open" || status === checkout.status) return { status, url: session?.url ?? null };

  const { id, clientId, orderId, invoiceId, amountCents } = checkout;
  const paid = status === "paid" ? intent : null;
  const card = paid && (await savedCardOf(ctx, checkout, paid));
  await withClient({ ...ctx, actor: null }, clientId, async (ctx) => {
    const [changed] = await ctx.db
      .update(checkouts)
      .set({ status, sessionId })
      .where(and(eq(checkouts.id, id), isCheckoutUnderWay))
      .returning();
    if (!changed || status === "processing") return;
    if (paid) return complete(ctx, checkout, paid, card);

    if (orderId && (await getOrder(ctx, orderId)).status === "checkout") {
      await changeOrder(ctx, orderId, { status: "cancelled" });
    }
    if (status !== "failed" || checkout.agreementId) return;
    await openProblem(ctx, {
      clientId,
      invoiceId,
      amountCents,
      stripeId: sessionId,
      kind: "failed_payment",
    });
    if (invoiceId) await mailAgain(ctx, and(eq(invoices.id, invoiceId), isOwed));
  });
  if (paid?.object === "payment_intent") await mirrorReturns(ctx, paid.id);
  return { status, url: null };
}
