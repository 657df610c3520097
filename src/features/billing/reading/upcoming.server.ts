import { sql } from "drizzle-orm";
import { periodDaysOn, type Span } from "~/features/agreements/schedule";
import { hasFirstDay, isRunningAgreement } from "~/features/agreements/scopes.server";
import { agreements } from "~/features/agreements/tables.server";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { isAnyOf } from "~/platform/db/bulk.server";
import { pageAt } from "~/platform/db/paging.server";
import { addDays, laterOf } from "~/platform/time/dates";
import { loadBooks } from "../monthly/books.server";
import { nextInvoiceOf } from "../monthly/previews.server";
import { billedPeriods } from "../tables.server";
import { namesOf } from "./overview.server";

const PAGE_SIZE = 20;

type RunningAgreement = Span & {
  id: string;
  paidUntil: string | null;
  billedLately: string | null;
};

/** Close enough to order the pages by. `billed` holds the first days of the periods billed lately. */
function nextBillingDay(agreement: RunningAgreement, billed: string[], today: string): string {
  const { startsOn, paidUntil } = agreement;
  const date = laterOf(today, paidUntil ? addDays(paidUntil, 1) : startsOn);
  const period = periodDaysOn(agreement, date);
  return period && billed.includes(period.startsOn) ? addDays(period.endsOn, 1) : date;
}

async function idsByBillingDay(ctx: Ctx, today: string): Promise<string[]> {
  const { rows } = await ctx.db.execute<RunningAgreement>(sql`
    select id, starts_on::text as "startsOn", ends_on::text as "endsOn", billing_day as "billingDay",
      is_waiting as "isWaiting",      paid_until::text as "paidUntil", billed.days as "billedLately"
    from ${agreements}
    left join (
      select agreement_id, string_agg(starts_on::text, ' ') as days from ${billedPeriods}
      where ${billedPeriods.startsOn} >= ${addDays(today, -31)} group by agreement_id) billed on agreement_id = id
    where ${isRunningAgreement} and ${hasFirstDay} order by starts_on, id`);
  return rows
    .map((one) => ({
      id: one.id,
      on: nextBillingDay(one, one.billedLately?.split(" ") ?? [], today),
    }))
    .sort((a, b) => Number(a.on > b.on) - Number(a.on < b.on))
    .map(({ id }) => id);
}

/** Each live agreement's next invoice, soonest first. Only the books on the page are opened. */
export async function listUpcoming(ctx: Ctx, offset: number | null) {
  const today = await agencyToday(ctx);
  const page = pageAt(await idsByBillingDay(ctx, today), offset, PAGE_SIZE);
  const opened = await loadBooks(ctx, isAnyOf(agreements.id, page.items), today);
  const named = await namesOf(
    ctx,
    opened.map(({ agreement }) => agreement.clientId),
  );
  const items = opened
    .map((books) => named({ ...nextInvoiceOf(books, today), clientId: books.agreement.clientId }))
    .filter(({ lines, extraHours }) => lines.length + extraHours.length > 0)
    .sort((a, b) => a.on.localeCompare(b.on) || a.clientName.localeCompare(b.clientName));
  return { ...page, items };
}
