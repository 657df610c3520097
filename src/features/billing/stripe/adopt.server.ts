// Takes over what a running agency already has in Stripe. Nothing here writes to Stripe or mails anyone.
import { eq } from "drizzle-orm";
import type Stripe from "stripe";
import { termsOn } from "~/features/agreements/schedule";
import { inStep } from "~/platform/api/write-once.server";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { enterMovement } from "../ledger/payments.server";
import { withClient } from "../ledger/settings.server";
import { flatLine } from "../model";
import { runningBooksOf } from "../monthly/previews.server";
import { payments } from "../tables.server";
import { allOf, askStripe, type StripeCtx } from "./client.server";
import { clientOfCustomer, linkCustomer } from "./customers.server";
import { mirrorInvoice, saveCopy } from "./mirror-invoice.server";
import { factsOf, findSubscription, hasEnded } from "./mirror-subscription.server";
import { fromSeconds, idOf, instructionsFor, periodRenewedAt } from "./model";
import { agencyDateOf, mirrorReturns } from "./returns.server";
import { subscriptions } from "./tables.server";

function problemOf({ currency, items, schedule }: Stripe.Subscription): string | null {
  if (currency !== "usd") return "It is not in US dollars.";
  if (schedule) return "A subscription schedule in Stripe controls it.";
  const isMonthly = items.data.every(
    ({ price: { recurring } }) => recurring?.interval === "month" && recurring.interval_count === 1,
  );
  if (!isMonthly) return "It does not renew every month.";
  return items.data.some(({ price }) => price.unit_amount === null)
    ? "Its price is not fixed."
    : null;
}

async function liveSubscriptions({ stripe }: StripeCtx, customer?: string) {
  const all = await allOf(stripe.subscriptions.list({ customer, limit: 100 }));
  return all.filter((one) => !hasEnded(one));
}

/**
 * Lists every Stripe customer with their active subscriptions, and why any of those cannot be
 * adopted.
 */
export function listStripeCustomers(ctx: Ctx) {
  return askStripe(ctx, async (ctx) => {
    const customers = await allOf(ctx.stripe.customers.list({ limit: 100 }));
    const live = await liveSubscriptions(ctx);
    return customers.map(({ id, email, name }) => ({
      id,
      email,
      name: name ?? null,
      subscriptions: live
        .filter(({ customer }) => idOf(customer) === id)
        .map((remote) => {
          const { status, priceCents, renewsAt, cancelsAt } = factsOf(remote);
          return {
            id: remote.id,
            status,
            priceCents,
            renewsAt,
            cancelsAt,
            problem: problemOf(remote),
          };
        }),
    }));
  });
}

type Adoption = { clientId: string; customerId: string };

async function adoptSubscription(
  ctx: Ctx,
  { clientId, customerId }: Adoption,
  remote: Stripe.Subscription,
) {
  if (await findSubscription(ctx, remote.id)) return;
  const books = await runningBooksOf(ctx, clientId);
  const problem =
    problemOf(remote) ??
    (books?.subscription && "The client’s agreement already has a subscription.");
  if (!books || problem) {
    const reason = problem ?? "The client has no running agreement.";
    throw new DomainError("CONFLICT", `This subscription cannot be linked. ${reason}`);
  }
  const { agreement } = books;
  const facts = factsOf(remote);
  const next = periodRenewedAt(agreement, facts.renewsAt);
  const percentage = remote.default_tax_rates?.find(({ inclusive }) => !inclusive)?.percentage ?? 0;
  // It is taken to be doing what the agreement asks already, so only a later change is sent.
  const instructions = instructionsFor(agreement, next, {
    action: "bill",
    priceCents: termsOn(agreement, next).priceCents,
    taxPpm: Math.round(percentage * 10_000),
  });
  await ctx.db.insert(subscriptions).values({
    ...facts,
    clientId,
    customerId,
    agreementId: agreement.id,
    billsFrom: agreement.startsOn,
    instructions,
    heldFrom: instructions.action === "hold" && remote.pause_collection ? next : null,
    adoptedPriceCents: instructions.priceCents,
    createdAt: ctx.clock.now(),
  });
}

/** A payment that had no invoice, as from a payment link, is kept as a receipt. */
async function mirrorReceipt(ctx: StripeCtx, clientId: string, charge: Stripe.Charge) {
  const sourceId = idOf(charge.payment_intent) ?? charge.id;
  const isOurs =
    charge.metadata.intent ?? (await ctx.db.$count(payments, eq(payments.sourceId, sourceId)));
  const amountCents = charge.amount_captured;
  if (isOurs || charge.status !== "succeeded" || charge.currency !== "usd" || !amountCents) return;

  await withClient(ctx, clientId, async (ctx) => {
    const [summary, paidOn] = [
      charge.description ?? "Payment",
      await agencyDateOf(ctx, charge.created),
    ];
    const receipt = await saveCopy(ctx, {
      clientId,
      stripeId: charge.id,
      number: charge.receipt_number ?? "Receipt",
      summary,
      lines: [flatLine(summary, amountCents, 0)],
      taxCents: 0,
      totalCents: amountCents,
      issuedAt: fromSeconds(charge.created),
      issuedOn: paidOn,
      stripeUrl: charge.receipt_url,
      mirroredAt: ctx.clock.now(),
    });
    const payment = { kind: "payment", method: "stripe", amountCents, paidOn, sourceId } as const;
    if (receipt) await enterMovement(ctx, receipt, payment);
  });
  await mirrorReturns(ctx, sourceId, { isQuiet: true });
}

/**
 * Links the customer to the client, attaches any active subscription to the client's accepted
 * agreement, and copies invoices, payments and refunds. It is safe to repeat. Do not call it inside
 * a transaction.
 */
export function adoptStripeCustomer(outerCtx: Ctx, adoption: Adoption) {
  const { clientId, customerId: customer } = adoption;
  return askStripe(outerCtx, async (ctx) => {
    const [remote, ...others] = await liveSubscriptions(ctx, customer);
    if (others.length > 0)
      throw new DomainError("CONFLICT", "This Stripe customer has more than one subscription.");
    await withClient(ctx, clientId, async (ctx) => {
      if (![null, clientId].includes(await clientOfCustomer(ctx, customer))) {
        throw new DomainError("CONFLICT", "This Stripe customer is linked to another client.");
      }
      await inStep(ctx, "link", async (ctx) => {
        await linkCustomer(ctx, customer, clientId);
        if (remote) await adoptSubscription(ctx, adoption, remote);
        await audit(ctx, { action: "billing.customer_adopted", subjectId: clientId });
      });
    });

    const history = await allOf(ctx.stripe.invoices.list({ customer, limit: 100 }));
    for (const { id } of history.reverse()) await mirrorInvoice(ctx, id, { isQuiet: true });
    for await (const charge of ctx.stripe.charges.list({ customer, limit: 100 })) {
      await mirrorReceipt(ctx, clientId, charge);
    }
    const paymentCount = await ctx.db.$count(payments, eq(payments.clientId, clientId));
    return { subscriptionId: remote?.id ?? null, paymentCount };
  });
}
