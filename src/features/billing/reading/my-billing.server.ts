import { and, desc, eq } from "drizzle-orm";
import { agreements } from "~/features/agreements/tables.server";
import { agencyToday } from "~/features/settings/index.server";
import type { ClientCtx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { sumOf } from "~/platform/sum-of";
import { openProblemsOf } from "../ledger/alerts.server";
import { getBillingSettings, getBuyer } from "../ledger/settings.server";
import { stateOf, taxOn } from "../model";
import { nextInvoiceOf, runningBooksOf } from "../monthly/previews.server";
import { getFee } from "../orders/fee.server";
import { feeMode } from "../orders/place-order.server";
import { customerOf } from "../stripe/customers.server";
import { isStripeConnected } from "../stripe/keys.server";
import { takesCard } from "../stripe/open-checkout.server";
import { savedCardFor } from "../stripe/start-subscription.server";
import { checkouts } from "../stripe/tables.server";
import { invoices } from "../tables.server";

/** Twenty years of months. */
const MOST_INVOICES = 240;

export async function getMyInvoice(ctx: ClientCtx, id: string) {
  const isOwnInvoice = and(eq(invoices.id, id), eq(invoices.clientId, ctx.clientId));
  return foundRow(await ctx.db.select().from(invoices).where(isOwnInvoice), "Invoice not found");
}

async function nextFor(ctx: ClientCtx, today: string, isConnected: boolean) {
  const books = await runningBooksOf(ctx, ctx.clientId);
  if (!books) return null;
  const next = nextInvoiceOf(books, today);
  if (next.lines.length === 0) return null;
  const isByCard = isConnected && books.agreement.payMethod === "stripe";
  const isAutomatic =
    next.isByStripe || (isByCard && !!(await savedCardFor(ctx, books.agreement.id)));
  return { ...next, isByCard, isAutomatic };
}

export async function getMyBilling(ctx: ClientCtx) {
  const { clientId } = ctx;
  const [today, isConnected] = [await agencyToday(ctx), await isStripeConnected(ctx)];
  const { taxPpm, paymentInstructions } = await getBillingSettings(ctx);
  const clearing = await ctx.db
    .select()
    .from(checkouts)
    .where(and(eq(checkouts.clientId, clientId), eq(checkouts.status, "processing")));
  const rows = await ctx.db
    .select({ invoice: invoices, payMethod: agreements.payMethod })
    .from(invoices)
    .leftJoin(agreements, eq(agreements.id, invoices.agreementId))
    .where(eq(invoices.clientId, clientId))
    .orderBy(desc(invoices.issuedAt), desc(invoices.number))
    .limit(MOST_INVOICES);
  const failures = (await openProblemsOf(ctx, "clientId", clientId)).filter(
    ({ kind }) => kind === "failed_payment",
  );
  const fee = await getFee(ctx, clientId);
  const { party, profile } = await getBuyer(ctx, clientId);

  return {
    fee: {
      ...fee,
      totalCents: fee.priceCents + taxOn(fee.priceCents, taxPpm),
      mode: await feeMode(ctx, clientId),
      isClearing: clearing.some(({ orderId }) => orderId),
    },
    next: await nextFor(ctx, today, isConnected),
    invoices: rows.map(({ invoice, payMethod }) => ({
      ...invoice,
      state: stateOf(invoice, today),
      takesCard: isConnected && takesCard({ ...invoice, payMethod }),
      isClearing: clearing.some(({ invoiceId }) => invoiceId === invoice.id),
      hasFailed: failures.some(({ invoiceId }) => invoiceId === invoice.id),
    })),
    instructions: paymentInstructions,
    hasPortal: isConnected && (await customerOf(ctx, clientId)) !== null,
    billedTo: party.name,
    profile,
  };
}

/** What the client portal's overview asks the client to pay. */
export async function getMyDue(ctx: ClientCtx) {
  const { fee, next, invoices } = await getMyBilling(ctx);
  const open = invoices.filter(({ isClearing }) => !isClearing);
  return {
    feeCents: fee.state === "due" && !fee.isClearing ? fee.totalCents : null,
    firstMonthCents: next?.isFirst && next.totalCents > 0 ? next.totalCents : null,
    dueCents: sumOf(open, ({ dueCents }) => dueCents),
    isOverdue: open.some(({ state }) => state === "overdue"),
  };
}
