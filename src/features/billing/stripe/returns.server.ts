import { and, eq } from "drizzle-orm";
import type Stripe from "stripe";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { dateIn } from "~/platform/time/format";
import { openProblem, resolveProblem } from "../ledger/alerts.server";
import { getInvoice, type Invoice, restateInvoice, withInvoice } from "../ledger/invoices.server";
import { enterMovement, type Payment, voidCreditFor } from "../ledger/payments.server";
import { isOpenPaymentProblem } from "../scopes.server";
import { paymentProblems, payments } from "../tables.server";
import { allOf, askStripe, createOnce, type StripeCtx, unlessTest } from "./client.server";
import { fromSeconds, idOf } from "./model";

/** A payment from before Stripe had PaymentIntents is known by its charge. */
const sourceOf = (id: string) => (id.startsWith("pi_") ? { payment_intent: id } : { charge: id });

const stands = ({ status }: { status: string | null }) =>
  // eslint-disable-next-line alongside/states-have-one-owner -- This is a status of Stripe's, and not a task's
  status !== "failed" && status !== "canceled";
const closedDisputes = ["won", "lost", "warning_closed", "prevented"];

export async function agencyDateOf(ctx: Ctx, seconds: number): Promise<string> {
  return dateIn(fromSeconds(seconds), (await getAgency(ctx)).timeZone);
}

/** Enters a PaymentIntent that has succeeded. The caller holds the client's lock. */
export async function enterIntent(ctx: Ctx, invoice: Invoice, intent: Stripe.PaymentIntent) {
  await enterMovement(ctx, invoice, {
    kind: "payment",
    method: "stripe",
    amountCents: intent.amount_received,
    paidOn: await agencyDateOf(ctx, intent.created),
    sourceId: intent.id,
    isTest: !intent.livemode,
  });
}

/** Copies the refunds and disputes of one payment, if it is one that we know. */
export async function mirrorReturns(ctx: StripeCtx, sourceId: string, { isQuiet = false } = {}) {
  const [payment] = await ctx.db.select().from(payments).where(eq(payments.sourceId, sourceId));
  if (payment?.method !== "stripe") return;
  const filter = { ...sourceOf(sourceId), limit: 100 };
  const refunds = await allOf(ctx.stripe.refunds.list(filter));
  const disputes = await allOf(ctx.stripe.disputes.list(filter));
  if (refunds.length + disputes.length === 0) return;

  const returns = [
    ...refunds.reverse().map((one) => ({ ...one, kind: "refund" as const, isGone: stands(one) })),
    ...disputes.map((one) => ({
      ...one,
      kind: "chargeback" as const,
      isGone: one.status === "lost",
    })),
  ];
  await withInvoice(ctx, payment.invoiceId, async (ctx, { id: invoiceId, clientId }) => {
    for (const { id, kind, amount, created, isGone } of returns) {
      if (isGone) {
        await enterMovement(ctx, await getInvoice(ctx, invoiceId), {
          kind,
          returnsId: payment.id,
          amountCents: -amount,
          method: "stripe",
          paidOn: await agencyDateOf(ctx, created),
          sourceId: id,
          isTest: payment.isTest,
        });
      } else {
        // A refund can bounce days later, and a lost dispute can be won on appeal.
        const [undone] = await ctx.db.delete(payments).where(eq(payments.sourceId, id)).returning();
        if (undone?.kind === "chargeback") await voidCreditFor(ctx, undone, "The dispute was won");
        await restateInvoice(ctx, invoiceId);
      }
    }
    for (const { id: stripeId, amount: amountCents, status } of disputes) {
      const isClosed = closedDisputes.includes(status);
      if (clientId) {
        const problem = { kind: "dispute", clientId, invoiceId, stripeId, amountCents } as const;
        await openProblem(ctx, problem, { isQuiet: isQuiet || (isClosed && status !== "lost") });
      }
      if (isClosed) await resolveProblem(ctx, "stripeId", stripeId);
    }
  });
}

/**
 * `refundableCents` distinguishes a retry, which finds the earlier refund, from a new refund.
 * `checkNew` runs only before a new one, and may refuse it.
 */
export function refundInStripe(
  ctx: Ctx,
  payment: Payment,
  amount: number,
  refundableCents: number,
  checkNew: () => Promise<void>,
) {
  return askStripe(ctx, async (ctx) => {
    const source = sourceOf(payment.sourceId);
    const refund = await createOnce(ctx, `refund:${payment.id}:${refundableCents}`, {
      existing: () => ctx.stripe.refunds.list({ ...source, limit: 100 }),
      stands,
      create: async (metadata, options) => {
        await checkNew();
        return ctx.stripe.refunds.create({ ...source, amount, metadata }, options);
      },
    });
    await mirrorReturns(ctx, payment.sourceId);
    if (!stands(refund))
      throw new DomainError("CONFLICT", "The client’s bank did not accept the refund.");
    if (refund.amount !== amount) {
      throw new DomainError(
        "CONFLICT",
        "An earlier refund already went through. Check the remaining amount.",
      );
    }
  });
}

/** The payments that have been refunded or disputed since then, or whose dispute is still open. */
export async function returnedPayments(
  ctx: StripeCtx,
  created: { gte: number },
): Promise<string[]> {
  const { refunds, disputes } = ctx.stripe;
  const isOpenDispute = and(eq(paymentProblems.kind, "dispute"), isOpenPaymentProblem);
  const returns = [
    ...(await allOf(refunds.list({ created, limit: 100 }))),
    ...(await allOf(disputes.list({ created, limit: 100 }))),
  ];
  for (const { stripeId } of await ctx.db.select().from(paymentProblems).where(isOpenDispute)) {
    const dispute = await unlessTest(disputes.retrieve(stripeId));
    if (dispute) returns.push(dispute);
  }
  return [...new Set(returns.flatMap((one) => idOf(one.payment_intent ?? one.charge) ?? []))];
}
