import { and, eq, inArray, or, sql } from "drizzle-orm";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { charges, invoices, orders } from "../tables.server";
import {
  type Invoice,
  MAIL_INVOICES_JOB,
  requireOwnInvoice,
  restateInvoice,
} from "./invoices.server";

type Voiding = { reason: string; reissue: boolean };

/**
 * Voids an invoice. Its charges are forgiven unless it is reissued. The client keeps its credits
 * either way, and they go on the next invoice. The caller holds the lock.
 */
export async function markVoid(ctx: Ctx, invoice: Invoice, { reason, reissue }: Voiding) {
  requireOwnInvoice(invoice);
  if (invoice.paidCents > invoice.refundedCents) {
    throw new DomainError(
      "CONFLICT",
      "This invoice has a payment. Issue a credit note, or refund the payment first.",
    );
  }
  const voided = await ctx.db
    .update(invoices)
    .set({ voidedAt: ctx.clock.now(), voidReason: reason, mailDueAt: null })
    .where(or(eq(invoices.id, invoice.id), eq(invoices.creditsId, invoice.id)))
    .returning({ id: invoices.id });
  const isOnThem = inArray(
    charges.invoiceId,
    voided.map(({ id }) => id),
  );
  const isCredit = sql`(${charges.line}->>'amountCents')::int < 0`;
  await ctx.db.delete(charges).where(and(isOnThem, reissue ? undefined : isCredit));
  if (!reissue) {
    await ctx.db
      .update(orders)
      .set({ status: "cancelled" })
      .where(eq(orders.invoiceId, invoice.id));
  }

  // If the invoice was already emailed, the client gets another email that says not to pay it.
  if (invoice.clientId && !invoice.mailDueAt) {
    const mailDueAt = ctx.clock.now();
    await ctx.db.update(invoices).set({ mailDueAt }).where(eq(invoices.id, invoice.id));
    await ctx.jobs.wake(ctx.db, MAIL_INVOICES_JOB);
  }
  await restateInvoice(ctx, invoice.id);
  await audit(ctx, {
    action: "billing.invoice_voided",
    subjectId: invoice.clientId ?? undefined,
    details: { number: invoice.number, totalCents: invoice.totalCents },
  });
}
