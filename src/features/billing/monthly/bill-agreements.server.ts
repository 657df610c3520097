import { and, eq, gte } from "drizzle-orm";
import { type Agreement, loadAgreements } from "~/features/agreements/index.server";
import { isWithdrawn } from "~/features/agreements/model";
import { periodOn } from "~/features/agreements/schedule";
import { agreements } from "~/features/agreements/tables.server";
import { listPeriodEntries } from "~/features/hours/index.server";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { formatMoney, formatPrice } from "~/platform/money";
import { addDays, laterOf } from "~/platform/time/dates";
import { forEachOf } from "../for-each.server";
import { alertOwner } from "../ledger/alerts.server";
import { type Item, recordCharges } from "../ledger/charges.server";
import { issueInvoice } from "../ledger/invoices.server";
import { withClient } from "../ledger/settings.server";
import { isFeeUnpaid, totalOf } from "../model";
import { dropUnpaidOrders, getFee } from "../orders/fee.server";
import { awaitsRefund } from "../scopes.server";
import { billedPeriods, charges, invoices } from "../tables.server";
import { type Books, booksOf, draftOn, loadBooks, mayOwe } from "./books.server";
import { giveBack } from "./give-back.server";

/** How long the last invoice waits for the last hours to be approved. */
const LAST_HOURS_WAIT_DAYS = 14;

const isOver = ({ agreement }: Books, date: string) =>
  isWithdrawn(agreement) || (agreement.endsOn ?? date) < date;

function isTimeToBill(books: Books, date: string): boolean {
  if (books.awaitsAdoption) return false;
  const { period, items } = draftOn(books, date);
  if (period) {
    const { startsOn } = period;
    const isThisMonth = (one: Item) => one.kind === "plan" && one.periodStartsOn === startsOn;
    // A month can become due after its first day, such as when a client resumes after a pause.
    const isNewlyDue = items.some(isThisMonth) && !books.charges.some(isThisMonth);
    return isNewlyDue || !books.billedPeriods.includes(startsOn);
  }
  const awaitsApproval =
    books.balances.some(({ pendingMinutes }) => pendingMinutes > 0) &&
    date <= addDays(books.agreement.endsOn ?? date, LAST_HOURS_WAIT_DAYS);
  return isOver(books, date) && items.length > 0 && !awaitsApproval;
}

/** Gives each overage item the approved entries that no earlier invoice has listed. */
async function withEntries(ctx: Ctx, { agreement }: Books, item: Item): Promise<Item> {
  if (item.kind !== "overage") return item;
  const earlier = await ctx.db
    .select({ entries: charges.entries })
    .from(charges)
    .where(
      and(eq(charges.agreementId, agreement.id), eq(charges.periodStartsOn, item.periodStartsOn)),
    );
  const listed = new Set(earlier.flatMap(({ entries }) => entries.map(({ id }) => id)));
  const entries = (await listPeriodEntries(ctx, agreement, item.periodStartsOn))
    .filter(({ id, approvedAt }) => approvedAt && !listed.has(id))
    .map(({ id, date, minutes, assistantName, taskTitle, note }) => ({
      id,
      workedOn: date,
      minutes,
      assistant: assistantName,
      note: [taskTitle, note].filter(Boolean).join(": "),
    }));
  return { ...item, entries };
}

async function beginBilling(ctx: Ctx, clientId: string) {
  await dropUnpaidOrders(ctx, clientId, "plan", "Replaced by the invoice for the first month");
  const { state, priceCents } = await getFee(ctx, clientId);
  if (!isFeeUnpaid(state)) return;
  await alertOwner(ctx, clientId, {
    type: "fee_unpaid",
    title: (name) => `${name} has not paid the onboarding fee`,
    message: `Service will still start. The first invoice does not include the ${formatPrice(priceCents)} credit.`,
  });
}

async function alertOwnerToRefund(ctx: Ctx, clientId: string) {
  const isToRefund = and(eq(invoices.clientId, clientId), awaitsRefund);
  const owed = await ctx.db.select().from(invoices).where(isToRefund);
  if (owed.length === 0) return;
  await alertOwner(ctx, clientId, {
    type: "refund_due",
    title: (name) => `${name} is owed a refund`,
    message: owed.map((one) => `${formatMoney(one.refundDueCents)} on ${one.number}`).join(", "),
  });
}

/** Gives the id of the invoice, if it issues one. */
async function bill(ctx: Ctx, books: Books, date: string) {
  const { id: agreementId, clientId } = books.agreement;
  const draft = draftOn(books, date);
  const { period, renewal } = draft;
  if (period) {
    const run = { agreementId, startsOn: period.startsOn, billedAt: ctx.clock.now() };
    await ctx.db.insert(billedPeriods).values(run).onConflictDoNothing();
  }
  const lines = draft.items.map(({ line }) => line);
  const totalCents = totalOf(renewal ? [renewal, ...lines] : lines);
  // While service continues, a credit larger than the month's charges waits for a later invoice.
  if (lines.length === 0 || (totalCents < 0 && !isOver(books, date))) return;

  const items = [];
  for (const item of draft.items) items.push(await withEntries(ctx, books, item));
  if (renewal) {
    if (books.subscription) await recordCharges(ctx, { agreementId, invoiceId: null }, items);
  } else if (totalCents < 0) {
    const invoiceId = await giveBack(ctx, agreementId, lines);
    if (invoiceId) await recordCharges(ctx, { agreementId, invoiceId }, items);
    if (invoiceId) await alertOwnerToRefund(ctx, clientId);
  } else {
    const summary = (lines.find((line) => line.amountCents > 0) ?? lines[0])?.description ?? "";
    const { id } = await issueInvoice(ctx, { clientId, agreementId, summary, lines });
    await recordCharges(ctx, { agreementId, invoiceId: id }, items);
    if (books.billedPeriods.length === 0) await beginBilling(ctx, clientId);
    return id;
  }
}

/**
 * `isEarly` issues the first invoice before service starts. `isAgain` replaces a voided invoice.
 */
type Occasion = { isEarly?: boolean; isAgain?: boolean };

export function billAgreement(
  ctx: Ctx,
  { id, clientId }: { id: string; clientId: string },
  { isEarly = false, isAgain = false }: Occasion = {},
): Promise<string | undefined> {
  return withClient(ctx, clientId, async (ctx) => {
    const today = await agencyToday(ctx);
    const [books] = await loadBooks(ctx, eq(agreements.id, id), today);
    if (!books) return;
    const date = isEarly || isAgain ? laterOf(today, books.agreement.startsOn) : today;
    if (isAgain || isTimeToBill(books, date)) return bill(ctx, books, date);
  });
}

/**
 * Skips agreements whose plan is billed for this month, because loading their full history is slow.
 */
async function withoutBilled(ctx: Ctx, list: Agreement[], today: string) {
  const { agreementId, startsOn } = billedPeriods;
  const isItsPlan = and(
    eq(charges.agreementId, agreementId),
    eq(charges.periodStartsOn, startsOn),
    eq(charges.kind, "plan"),
  );
  const rows = await ctx.db
    .select({ agreementId, startsOn })
    .from(billedPeriods)
    .innerJoin(charges, isItsPlan)
    .where(gte(startsOn, addDays(today, -31)));
  const billed = new Set(rows.map((row) => `${row.agreementId} ${row.startsOn}`));
  return list.filter((one) => {
    const period = !isWithdrawn(one) && periodOn(one, today);
    return !period || !billed.has(`${one.id} ${period.startsOn}`);
  });
}

export async function billAgreements(ctx: Ctx): Promise<void> {
  const today = await agencyToday(ctx);
  const owing = await loadAgreements(ctx, mayOwe(ctx, today));
  const all = await booksOf(ctx, await withoutBilled(ctx, owing, today), today);
  const due = all.filter((books) => isTimeToBill(books, today));
  await forEachOf(ctx, due, ({ agreement }) => billAgreement(ctx, agreement));
}
