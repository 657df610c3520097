import { and, eq, inArray, isNull, lte } from "drizzle-orm";
import type Stripe from "stripe";
import { type Agreement, loadAgreements } from "~/features/agreements/index.server";
import { periodOn } from "~/features/agreements/schedule";
import { agreements } from "~/features/agreements/tables.server";
import type { Ctx } from "~/platform/context.server";
import { sumOf } from "~/platform/sum-of";
import { addDays } from "~/platform/time/dates";
import { openProblem, resolveProblem } from "../ledger/alerts.server";
import { recordCharges } from "../ledger/charges.server";
import { MAIL_INVOICES_JOB, restateInvoice } from "../ledger/invoices.server";
import { enterMovement } from "../ledger/payments.server";
import { getBillingSettings, getBuyer, getSeller, withClient } from "../ledger/settings.server";
import { flatLine, type Line, planLabel, taxRateBehind } from "../model";
import { formatRange, isHeld, planLine } from "../monthly/items";
import { charges, invoices } from "../tables.server";
import { allOf, type StripeCtx } from "./client.server";
import { clientOfCustomer } from "./customers.server";
import { findSubscription, type Subscription } from "./mirror-subscription.server";
import { fromSeconds, idOf, periodRenewedAt, toSeconds } from "./model";
import { agencyDateOf, mirrorReturns } from "./returns.server";

type RemoteLine = Stripe.InvoiceLineItem;

const isRenewal = ({ parent }: RemoteLine) =>
  parent?.subscription_item_details?.proration === false;
const itemIdOf = ({ parent }: RemoteLine) => parent?.invoice_item_details?.invoice_item ?? [];
const taxOf = (taxes: { amount: number; tax_behavior: string }[] | null) =>
  sumOf(taxes ?? [], (tax) => (tax.tax_behavior === "inclusive" ? 0 : tax.amount));

/**
 * Stripe's lines, and one more for whatever else it took into the total. Where it charged just what
 * `month` says, that line takes our wording, since Stripe's does not say which days it is for.
 */
function linesOf(remote: Stripe.Invoice, remoteLines: RemoteLine[], month?: Line): Line[] {
  const lines = remoteLines.map((remoteLine) => {
    const { description, amount, taxes } = remoteLine;
    const taxPpm = taxRateBehind(amount, taxOf(taxes), month?.taxPpm);
    const isMonth = isRenewal(remoteLine) && month?.amountCents === amount;
    const line = isMonth ? month : flatLine(description ?? "Service", amount, taxPpm);
    return { ...line, taxPpm, taxCents: taxOf(taxes) };
  });
  const restCents =
    remote.total - taxOf(remote.total_taxes) - sumOf(lines, (line) => line.amountCents);
  return restCents === 0
    ? lines
    : [...lines, flatLine(restCents < 0 ? "Discount" : "Other", restCents, 0)];
}

/** What a renewal counts as having charged towards the agreement. Null for history. */
async function renewalItem(
  ctx: Ctx,
  agreement: Agreement,
  subscription: Subscription,
  lines: [RemoteLine, ...RemoteLine[]],
) {
  const { adoptedPriceCents, instructions, cancelsAt, createdAt } = subscription;
  const periodStartsOn = periodRenewedAt(agreement, fromSeconds(lines[0].period.start));
  const period = periodOn({ ...agreement, endsOn: null }, periodStartsOn);
  const served = periodOn(agreement, periodStartsOn);
  const knownSince = await agencyDateOf(ctx, toSeconds(createdAt));
  if (!period || (!subscription.checkoutId && period.endsOn < knownSince)) return null;

  // What was arranged in Stripe before it was adopted is taken as right, whatever it came to.
  const wasArranged =
    periodStartsOn <= knownSince || (cancelsAt && served?.endsOn === agreement.endsOn);
  const standsFor = wasArranged ? (served?.priceCents ?? 0) : adoptedPriceCents;
  const cents =
    adoptedPriceCents === null ? sumOf(lines, ({ amount }) => amount) : (standsFor ?? 0);
  const line =
    [served?.servedDays ?? 0, period.monthDays]
      .map((days) => planLine(period, days, instructions.taxPpm))
      .find(({ amountCents }) => amountCents === cents) ??
    flatLine(
      `${planLabel(period.terms.planName)}, ${formatRange(period)}`,
      cents,
      instructions.taxPpm,
    );
  return { kind: "plan" as const, periodStartsOn, line, stripeId: lines[0].id };
}

type Copy = Omit<
  typeof invoices.$inferInsert,
  "kind" | "seller" | "buyer" | "taxName" | "dueOn"
> & {
  clientId: string;
  mirroredAt: Date;
  dueOn?: string;
};

/** Gives the copy, or nothing where a later answer from Stripe has been saved already. */
export async function saveCopy(ctx: Ctx, copy: Copy) {
  const { taxName, daysToPay } = await getBillingSettings(ctx);
  const { party: buyer } = await getBuyer(ctx, copy.clientId);
  const {
    voidedAt = null,
    voidReason = null,
    offsetCents = 0,
    stripeUrl = null,
    mirroredAt,
  } = copy;
  const dueOn = copy.dueOn ?? addDays(copy.issuedOn, daysToPay);
  const [saved] = await ctx.db
    .insert(invoices)
    .values({ ...copy, kind: "invoice", seller: await getSeller(ctx), buyer, taxName, dueOn })
    .onConflictDoUpdate({
      target: invoices.stripeId,
      set: { voidedAt, voidReason, offsetCents, stripeUrl, mirroredAt },
      setWhere: lte(invoices.mirroredAt, mirroredAt),
    })
    .returning();
  return saved;
}

async function hasFailed(
  ctx: StripeCtx,
  remote: Stripe.Invoice,
  attempts: Stripe.InvoicePayment[],
) {
  if (remote.status !== "open" || remote.attempt_count === 0) return false;
  // A bank debit also counts as an attempt during the days that it takes.
  const intentId = idOf(attempts.find(({ status }) => status === "open")?.payment.payment_intent);
  return !intentId || (await ctx.stripe.paymentIntents.retrieve(intentId)).status !== "processing";
}

/** Copies one of Stripe's invoices with its payments, if it is to a client of ours. It only reads. */
export async function mirrorInvoice(ctx: StripeCtx, stripeId: string, { isQuiet = false } = {}) {
  const mirroredAt = ctx.clock.now();
  const remote = await ctx.stripe.invoices.retrieve(stripeId);
  const clientId = await clientOfCustomer(ctx, idOf(remote.customer));
  if (!clientId || remote.status === "draft" || remote.currency !== "usd") return;
  if (remote.billing_reason === "subscription_create" && remote.subtotal === 0) return;

  const remoteLines = await allOf(ctx.stripe.invoices.listLineItems(stripeId, { limit: 100 }));
  const attempts = await allOf(ctx.stripe.invoicePayments.list({ invoice: stripeId, limit: 100 }));
  const isFailing = await hasFailed(ctx, remote, attempts);
  const paid = attempts.flatMap(({ status, amount_paid: amountCents, payment, ...times }) => {
    const sourceId = idOf(payment.payment_intent ?? payment.charge);
    const seconds = times.status_transitions.paid_at ?? times.created;
    return status === "paid" && amountCents && sourceId ? [{ sourceId, amountCents, seconds }] : [];
  });

  await withClient({ ...ctx, actor: null }, clientId, async (ctx) => {
    const subscription = await findSubscription(
      ctx,
      idOf(remote.parent?.subscription_details?.subscription),
    );
    const agreementId = subscription?.agreementId ?? null;
    const [agreement] = agreementId
      ? await loadAgreements(ctx, eq(agreements.id, agreementId))
      : [];
    const [first, ...others] = remoteLines.filter(isRenewal);
    const renewal =
      agreement &&
      subscription &&
      first &&
      (await renewalItem(ctx, agreement, subscription, [first, ...others]));
    const areOnIt = and(
      inArray(charges.stripeId, remoteLines.flatMap(itemIdOf)),
      isNull(charges.invoiceId),
    );
    if (renewal && remote.status === "void" && isHeld(subscription, renewal.periodStartsOn)) {
      // Stripe skips a month by voiding its invoice. What rode on it is still to be billed.
      await ctx.db.delete(charges).where(areOnIt);
      return;
    }

    const { finalized_at, voided_at, marked_uncollectible_at } = remote.status_transitions;
    const issued = finalized_at ?? remote.created;
    const isVoid = remote.status === "void" || remote.status === "uncollectible";
    const collectedCents = sumOf(paid, ({ amountCents }) => amountCents);
    const lines = linesOf(remote, remoteLines, renewal?.line);
    const invoice = await saveCopy(ctx, {
      clientId,
      agreementId,
      stripeId,
      number: remote.number ?? stripeId,
      summary:
        renewal?.line.description ?? remote.description ?? lines[0]?.description ?? "Invoice",
      lines,
      taxCents: taxOf(remote.total_taxes),
      totalCents: remote.total,
      issuedAt: fromSeconds(issued),
      issuedOn: await agencyDateOf(ctx, issued),
      ...(remote.due_date && { dueOn: await agencyDateOf(ctx, remote.due_date) }),
      voidedAt: isVoid ? fromSeconds(voided_at ?? marked_uncollectible_at ?? issued) : null,
      voidReason: isVoid ? `Marked ${remote.status} in Stripe` : null,
      offsetCents: isVoid
        ? 0
        : Math.max(0, remote.total - remote.amount_remaining - collectedCents),
      stripeUrl: remote.hosted_invoice_url ?? null,
      mailDueAt: subscription?.checkoutId && !isVoid ? mirroredAt : null,
      mirroredAt,
    });
    if (!invoice) return;

    const invoiceId = invoice.id;
    await ctx.db.update(charges).set({ invoiceId }).where(areOnIt);
    if (renewal && !(await ctx.db.$count(charges, eq(charges.stripeId, renewal.stripeId)))) {
      await recordCharges(ctx, { agreementId: agreement.id, invoiceId }, [renewal]);
    }
    for (const { seconds, ...payment } of paid) {
      const paidOn = await agencyDateOf(ctx, seconds);
      await enterMovement(ctx, invoice, { ...payment, kind: "payment", method: "stripe", paidOn });
    }
    await restateInvoice(ctx, invoiceId);
    if (invoice.mailDueAt) await ctx.jobs.wake(ctx.db, MAIL_INVOICES_JOB);

    const failure = { clientId, invoiceId, stripeId, amountCents: remote.amount_remaining };
    if (isFailing) await openProblem(ctx, { ...failure, kind: "failed_payment" }, { isQuiet });
    if (remote.status !== "open") await resolveProblem(ctx, "stripeId", stripeId);
  });
  for (const { sourceId } of paid) await mirrorReturns(ctx, sourceId, { isQuiet });
}
