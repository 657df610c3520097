import { and, desc, eq, inArray, isNull, or } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { creditableCents, creditLine, issueCreditNote } from "../ledger/invoices.server";
import { type Line, totalOf } from "../model";
import { charges, invoices, orders } from "../tables.server";

/** Which invoices a credit comes off: unpaid ones first, then the newest, then what she paid ahead. */
export async function spreadCredit(ctx: Ctx, agreementId: string, cents: number) {
  const paidAhead = ctx.db
    .select({ id: orders.invoiceId })
    .from(orders)
    .innerJoin(charges, eq(charges.orderId, orders.id))
    .where(eq(charges.agreementId, agreementId));
  const standing = await ctx.db
    .select()
    .from(invoices)
    .where(
      and(
        or(eq(invoices.agreementId, agreementId), inArray(invoices.id, paidAhead)),
        eq(invoices.kind, "invoice"),
        isNull(invoices.voidedAt),
      ),
    )
    .orderBy(isNull(invoices.agreementId), eq(invoices.dueCents, 0), desc(invoices.issuedAt));

  let leftCents = cents;
  return standing.map((invoice) => {
    const shareCents = Math.min(leftCents, creditableCents(invoice));
    leftCents -= shareCents;
    return { invoice, shareCents };
  });
}

/** Issues the credit notes for lines that come to less than nothing. Gives the first one's id. */
export async function giveBack(ctx: Ctx, agreementId: string, lines: Line[]) {
  const cents = -totalOf(lines);
  const shares = await spreadCredit(ctx, agreementId, cents);
  let first;
  for (const { invoice, shareCents } of shares.filter(({ shareCents }) => shareCents > 0)) {
    const rest = creditLine(invoice, "Credited on other invoices", shareCents - cents);
    const own: Line[] = first
      ? [creditLine(invoice, `The rest of credit note ${first.number}`, shareCents)]
      : [...lines, ...(shareCents < cents ? [rest] : [])];
    const note = await issueCreditNote(ctx, invoice, own);
    first ??= note;
  }
  // Where all has been credited by hand already, there is nothing left to give.
  return first?.id ?? shares[0]?.invoice.id;
}
