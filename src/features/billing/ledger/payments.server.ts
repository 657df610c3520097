import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import type { z } from "zod";
import { agencyToday } from "~/features/settings/index.server";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { badInput, DomainError } from "~/platform/errors";
import { formatMoney } from "~/platform/money";
import { followPayment, reopenOrder, withdrawFromOrder } from "../orders/follow-payment.server";
import type { paymentSchema } from "../schemas";
import { payments } from "../tables.server";
import {
  creditableCents,
  creditLine,
  type Invoice,
  issueCreditNote,
  requireOwnInvoice,
  restateInvoice,
  withInvoice,
} from "./invoices.server";

export type Payment = typeof payments.$inferSelect;
type Movement = Omit<typeof payments.$inferInsert, "clientId" | "invoiceId" | "recordedAt">;

/** Enters money that came in or went back, once for its `sourceId`. The caller holds the lock. */
export async function enterMovement(ctx: Ctx, invoice: Invoice, movement: Movement) {
  const { id: invoiceId, clientId, number } = invoice;
  const [entered] = await ctx.db
    .insert(payments)
    .values({ ...movement, invoiceId, clientId, recordedAt: ctx.clock.now() })
    .onConflictDoNothing()
    .returning();
  if (!entered) return;

  const { kind, amountCents } = entered;
  const uncoveredCents = Math.min(-amountCents - invoice.refundDueCents, creditableCents(invoice));
  if (uncoveredCents > 0 && !invoice.stripeId) {
    // Returned money is also credited, or the client would seem to owe it again.
    const line = creditLine(invoice, kind === "refund" ? "Refund" : "Dispute lost", uncoveredCents);
    await issueCreditNote(ctx, invoice, [line]);
    await withdrawFromOrder(ctx, invoiceId, -line.amountCents);
  }
  const restated = await restateInvoice(ctx, invoiceId);
  await audit(ctx, {
    action: `billing.${kind}_recorded`,
    subjectId: clientId ?? undefined,
    details: { number, amountCents },
  });
  if (kind === "payment") await followPayment(ctx, restated);
}

export function recordPayment(ctx: Ctx, input: z.output<typeof paymentSchema>) {
  const { id, amount: amountCents, requestId = randomUUID(), ...details } = input;
  const sourceId = `${id}:${requestId}`;
  return withInvoice(ctx, id, async (ctx, invoice) => {
    if (await ctx.db.$count(payments, eq(payments.sourceId, sourceId))) return;
    requireOwnInvoice(invoice);
    if (amountCents > invoice.dueCents) {
      const due = invoice.dueCents > 0 ? `Only ${formatMoney(invoice.dueCents)}` : "Nothing";
      throw badInput({ amount: `${due} is due on this invoice` });
    }
    if (details.paidOn > (await agencyToday(ctx))) {
      throw badInput({ paidOn: "Choose today or an earlier date" });
    }
    await enterMovement(ctx, invoice, { ...details, kind: "payment", amountCents, sourceId });
  });
}

export async function getPayment(ctx: Ctx, id: string): Promise<Payment> {
  const rows = await ctx.db.select().from(payments).where(eq(payments.id, id));
  return foundRow(rows, "Payment not found");
}

/** For a payment that was recorded by mistake. */
export async function removePayment(ctx: Ctx, id: string) {
  return withInvoice(ctx, (await getPayment(ctx, id)).invoiceId, async (ctx, invoice) => {
    const { kind, method, amountCents } = await getPayment(ctx, id);
    const isRefunded = await ctx.db.$count(payments, eq(payments.returnsId, id));
    if (kind !== "payment" || method === "stripe" || isRefunded) {
      throw new DomainError(
        "CONFLICT",
        "Only a payment that was recorded by hand, and not refunded, can be removed.",
      );
    }
    await reopenOrder(ctx, invoice.id);
    await ctx.db.delete(payments).where(eq(payments.id, id));
    await restateInvoice(ctx, invoice.id);
    await audit(ctx, {
      action: "billing.payment_removed",
      subjectId: invoice.clientId ?? undefined,
      details: { number: invoice.number, amountCents },
    });
  });
}
