import { loadAgreements } from "~/features/agreements/index.server";
import { periodDaysOn, type Span } from "~/features/agreements/schedule";
import { runningAgreementOf } from "~/features/agreements/scopes.server";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow, onlyRow } from "~/platform/db/rows.server";
import { sumOf } from "~/platform/sum-of";
import { addDays, laterOf } from "~/platform/time/dates";
import { totalOf } from "../model";
import { type Books, booksOf, draftOn, loadBooks } from "./books.server";
import { spreadCredit } from "./give-back.server";
import { itemsDue, unbilledMinutes } from "./items";

export async function runningBooksOf(ctx: Ctx, clientId: string): Promise<Books | undefined> {
  return (await loadBooks(ctx, runningAgreementOf(clientId), await agencyToday(ctx)))[0];
}

type Paid = Span & { paidUntil: string | null };

/** `billedPeriods` holds their first days, and need go back no further than the present period. */
export function nextBillingDay(agreement: Paid, billedPeriods: string[], today: string): string {
  const { startsOn, paidUntil } = agreement;
  const date = laterOf(today, paidUntil ? addDays(paidUntil, 1) : startsOn);
  const period = periodDaysOn(agreement, date);
  return period && billedPeriods.includes(period.startsOn) ? addDays(period.endsOn, 1) : date;
}

/** The periods whose extra hours the owner may want to approve or waive before they are billed. */
export function extraHoursOf(books: Books) {
  return books.balances
    .map((balance) => ({
      startsOn: balance.startsOn,
      endsOn: balance.endsOn,
      overMinutes: Math.max(0, unbilledMinutes(books, balance)),
      pendingMinutes: balance.pendingMinutes,
      pendingOverMinutes: balance.logged.overMinutes - balance.approved.overMinutes,
      isWaived: books.waivedPeriods.includes(balance.startsOn),
    }))
    .filter(({ overMinutes, pendingOverMinutes }) => overMinutes > 0 || pendingOverMinutes > 0);
}

/** The client's next invoice, as of today. */
export function nextInvoiceOf(books: Books, today: string) {
  const on = nextBillingDay(books.agreement, books.billedPeriods, today);
  const { renewal, items } = draftOn(books, on);
  const withStripe = books.charges.filter(({ invoiceId }) => !invoiceId);
  const lines = [
    ...(renewal ? [renewal] : []),
    ...[...withStripe, ...items].map(({ line }) => line),
  ];
  return {
    agreementId: books.agreement.id,
    on,
    lines,
    totalCents: totalOf(lines),
    isFirst: books.billedPeriods.length === 0 && !books.agreement.movedInOn,
    isByStripe: renewal !== null,
    pendingMinutes: sumOf(books.balances, ({ pendingMinutes }) => pendingMinutes),
    extraHours: extraHoursOf(books),
  };
}

/** Everything that would still be billed or credited if service ended on that day. */
export async function previewEnd(
  ctx: Ctx,
  { clientId, endsOn }: { clientId: string; endsOn: string },
) {
  const running = foundRow(
    await loadAgreements(ctx, runningAgreementOf(clientId)),
    "This client has no running agreement",
  );
  const ending =
    endsOn < running.startsOn
      ? { ...running, status: "withdrawn" as const }
      : { ...running, endsOn };
  const after = addDays(endsOn, 1);
  const books = onlyRow(await booksOf(ctx, [ending], after));
  const today = await agencyToday(ctx);

  // The months that Stripe has yet to charge are still to come, so they are shown like any other.
  const coverage = books.coverage.map((one) => ({ ...one, billsBefore: addDays(today, 1) }));
  const { items } = draftOn({ ...books, coverage }, after);
  const lines = items.map(({ line }) => line);
  const totalCents = totalOf(lines);
  const shares = totalCents < 0 ? await spreadCredit(ctx, running.id, -totalCents) : [];
  return {
    lines,
    totalCents,
    /**
     * The part of a credit that the client has already paid. The rest reduces what the client owes.
     */
    refundCents: sumOf(shares, ({ invoice, shareCents }) =>
      Math.max(0, shareCents - invoice.dueCents),
    ),
    pendingMinutes: sumOf(books.balances, ({ pendingMinutes }) => pendingMinutes),
    isPaidElsewhere: endsOn < (running.paidUntil ?? endsOn) && itemsDue(books, after).length === 0,
  };
}
