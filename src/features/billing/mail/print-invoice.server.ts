import { and, eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import type { Invoice } from "../ledger/invoices.server";
import { getBillingSettings } from "../ledger/settings.server";
import { charges } from "../tables.server";

/** The time entries behind each line of extra hours, as they were when it was billed. */
export async function extraHoursOn(ctx: Ctx, invoiceId: string) {
  const rows = await ctx.db
    .select()
    .from(charges)
    .where(and(eq(charges.invoiceId, invoiceId), eq(charges.kind, "overage")))
    .orderBy(charges.periodStartsOn);
  return rows
    .filter(({ entries }) => entries.length > 0)
    .map(({ line, entries }) => ({ description: line.description, entries }));
}

export async function printInvoice(ctx: Ctx, invoice: Invoice): Promise<File> {
  const { paymentInstructions } = await getBillingSettings(ctx);
  const extraHours = await extraHoursOn(ctx, invoice.id);
  // The PDF library is slow to load, and most processes never print.
  const { renderInvoice } = await import("./invoice-pdf.server");
  const instructions = invoice.stripeId ? null : paymentInstructions;
  const pdf = await renderInvoice({ ...invoice, instructions, extraHours });
  const name = `${invoice.number.replace(/[^\w-]/g, "-")}.pdf`;
  return new File([new Uint8Array(pdf)], name, { type: "application/pdf" });
}
