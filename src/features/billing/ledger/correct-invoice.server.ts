import { eq } from "drizzle-orm";
import type { z } from "zod";
import type { Ctx } from "~/platform/context.server";
import { badInput, DomainError } from "~/platform/errors";
import { formatMoney } from "~/platform/money";
import { flatLine } from "../model";
import { billAgreement } from "../monthly/bill-agreements.server";
import type { creditSchema, oneOffSchema, voidSchema } from "../schemas";
import { orders } from "../tables.server";
import {
  creditableCents,
  creditLine,
  issueCreditNote,
  issueInvoice,
  requireOwnInvoice,
  withInvoice,
} from "./invoices.server";
import { getBillingSettings, withClient } from "./settings.server";
import { markVoid } from "./void-invoice.server";

/** Gives the id of the invoice that replaces it, if there is one. */
export function voidInvoice(ctx: Ctx, { id, ...voiding }: z.output<typeof voidSchema>) {
  return withInvoice(ctx, id, async (ctx, invoice) => {
    await markVoid(ctx, invoice, voiding);
    const { clientId, agreementId, summary, lines } = invoice;
    if (!voiding.reissue || !clientId) return;

    if (agreementId) return billAgreement(ctx, { id: agreementId, clientId }, { isAgain: true });
    const { id: invoiceId } = await issueInvoice(ctx, { clientId, summary, lines });
    // The new invoice asks for the whole price, whatever was paid and given back on the old one.
    await ctx.db
      .update(orders)
      .set({ invoiceId, status: "invoiced", paidAt: null, refundedCents: 0 })
      .where(eq(orders.invoiceId, id));
    return invoiceId;
  });
}

export function creditInvoice(ctx: Ctx, { id, amount, reason }: z.output<typeof creditSchema>) {
  return withInvoice(ctx, id, async (ctx, invoice) => {
    requireOwnInvoice(invoice);
    if (await ctx.db.$count(orders, eq(orders.invoiceId, id))) {
      throw new DomainError(
        "CONFLICT",
        "This invoice is for an order. Void it, or refund the order.",
      );
    }
    const most = creditableCents(invoice);
    if (amount > most) throw badInput({ amount: `At most ${formatMoney(most)} can be credited` });
    await issueCreditNote(ctx, invoice, [creditLine(invoice, reason, amount)]);
  });
}

/** Invoices something outside the client's plan, such as a project or an expense. */
export function issueOneOff(ctx: Ctx, input: z.output<typeof oneOffSchema>) {
  const { clientId, description, amount } = input;
  return withClient(ctx, clientId, async (ctx) => {
    const lines = [flatLine(description, amount, (await getBillingSettings(ctx)).taxPpm)];
    const { id } = await issueInvoice(ctx, { clientId, summary: description, lines });
    return { id };
  });
}
