import { and, eq, inArray, or } from "drizzle-orm";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { sumOf } from "~/platform/sum-of";
import { forEachOf } from "../for-each.server";
import { openProblem } from "../ledger/alerts.server";
import { type Invoice, restateInvoice, withInvoice } from "../ledger/invoices.server";
import { voidCreditFor } from "../ledger/payments.server";
import { isOpenPaymentProblem } from "../scopes.server";
import { invoices, orders, paymentProblems, payments } from "../tables.server";
import { stripeKeys } from "./keys.server";
import { voidTestCopies } from "./mirror-invoice.server";

async function setAside(ctx: Ctx, { id: invoiceId, clientId, number, stripeId }: Invoice) {
  const onIt = eq(payments.invoiceId, invoiceId);
  const tests = await ctx.db
    .select({ id: payments.id })
    .from(payments)
    .where(and(onIt, payments.isTest));
  const ids = tests.map(({ id }) => id);
  const removed = await ctx.db
    .delete(payments)
    .where(or(inArray(payments.id, ids), inArray(payments.returnsId, ids)))
    .returning();
  if (removed.length === 0) return;
  for (const movement of removed) await voidCreditFor(ctx, movement, "It was for test money");
  await ctx.db
    .update(paymentProblems)
    .set({ resolvedAt: ctx.clock.now() })
    .where(and(eq(paymentProblems.invoiceId, invoiceId), isOpenPaymentProblem));
  await audit(ctx, {
    action: "billing.test_payment_removed",
    subjectId: clientId ?? undefined,
    details: { number, amountCents: sumOf(removed, ({ amountCents }) => amountCents) },
  });
  await ctx.db
    .update(orders)
    .set({
      status: stripeId ? "cancelled" : "invoiced",
      paidAt: null,
      flaggedAt: null,
      flagReason: null,
    })
    .where(and(eq(orders.invoiceId, invoiceId), eq(orders.status, "paid")));
  if (stripeId) return voidTestCopies(ctx, eq(invoices.id, invoiceId));

  await ctx.db.update(invoices).set({ consentScope: null }).where(eq(invoices.id, invoiceId));
  const { dueCents: amountCents } = await restateInvoice(ctx, invoiceId);
  if (amountCents === 0 || !clientId) return;
  const detail = `${number} was paid in Stripe’s test mode, so it is unpaid. Void it, or dismiss this to have it collected.`;
  const problem = { kind: "test_payment", clientId, invoiceId, amountCents, detail } as const;
  await openProblem(ctx, { ...problem, stripeId: `test:${invoiceId}` });
}

/** Once the keys are live, test payments leave the books, and the owner decides about their invoices. */
export async function setAsideTestMoney(ctx: Ctx): Promise<void> {
  if ((await stripeKeys(ctx))?.isTestMode !== false) return;
  const paidInTests = await ctx.db
    .selectDistinct({ id: payments.invoiceId })
    .from(payments)
    .where(eq(payments.isTest, true));
  await forEachOf(ctx, paidInTests, ({ id }) => withInvoice(ctx, id, setAside));
}
