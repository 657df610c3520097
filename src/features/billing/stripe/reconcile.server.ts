import { and, isNotNull, isNull, sql } from "drizzle-orm";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { followAttempts } from "../cards/settle-attempt.server";
import { resolveProblem } from "../ledger/alerts.server";
import { isUnpaidInvoice } from "../scopes.server";
import { invoices } from "../tables.server";
import { allOf, type StripeCtx } from "./client.server";
import { readCustomer } from "./customers.server";
import { saveAccount } from "./keys.server";
import { mirrorInvoice } from "./mirror-invoice.server";
import { idOf, toSeconds } from "./model";
import { sweepCheckouts } from "./open-checkout.server";
import { ACCOUNT_REFUSAL, forEachAtStripe, reportingRefusal } from "./refusals.server";
import { mirrorReturns, returnedPayments } from "./returns.server";
import { consents, stripeAccount, stripeCustomers } from "./tables.server";
import { queueUnknownPayments } from "./unknown-payments.server";

/** A refund can bounce for up to 30 days. */
const LOOK_BACK_MS = 35 * DAY_MS;

async function changedInvoices(ctx: StripeCtx, created: { gte: number }): Promise<string[]> {
  const customers = new Set((await ctx.db.select().from(stripeCustomers)).map(({ id }) => id));
  const copies = await ctx.db
    .select({
      stripeId: invoices.stripeId,
      isOpen: sql<boolean>`(${isUnpaidInvoice} or ${invoices.mirroredAt} is null)`,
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

async function readAgain(ctx: StripeCtx, created: { gte: number }): Promise<number> {
  const rowsOf = (ids: string[]) => ids.map((id) => ({ id }));
  let failures = (await sweepCheckouts(ctx)) + (await followAttempts(ctx));
  const cards = await ctx.db.select().from(consents).where(isNull(consents.endedAt));
  failures += await forEachAtStripe(ctx, "check a saved card", cards, ({ customerId }) =>
    readCustomer(ctx, customerId),
  );
  const changed = rowsOf(await changedInvoices(ctx, created));
  failures += await forEachAtStripe(ctx, "read an invoice", changed, ({ id }) =>
    mirrorInvoice(ctx, id),
  );
  await queueUnknownPayments(
    ctx,
    await allOf(ctx.stripe.paymentIntents.list({ created, limit: 100 })),
  );
  const returned = rowsOf(await returnedPayments(ctx, created));
  return (
    failures +
    (await forEachAtStripe(ctx, "read a refund", returned, ({ id }) => mirrorReturns(ctx, id)))
  );
}

/** Reads again all that may have changed since the last time, so that no webhook is needed. */
export async function reconcile(ctx: StripeCtx): Promise<{ failures: number }> {
  const startedAt = ctx.clock.now();
  const [account] = await ctx.db.select().from(stripeAccount);
  const gte = account?.reconciledAt ? toSeconds(addMs(account.reconciledAt, -LOOK_BACK_MS)) : 0;
  const task = { doing: "check for missed payments", about: "account" };
  const failures = await reportingRefusal(ctx, task, () => readAgain(ctx, { gte }));
  await resolveProblem(ctx, "stripeId", ACCOUNT_REFUSAL);
  if (failures === 0) await saveAccount(ctx, { reconciledAt: startedAt });
  return { failures };
}
