import { and, between, eq, isNotNull, ne, type SQL, sql } from "drizzle-orm";
import { rateSpans } from "~/features/assistants/scopes.server";
import { assistants, payRates } from "~/features/assistants/tables.server";
import { countsIn, isApprovedTime } from "~/features/hours/scopes.server";
import { timeEntries } from "~/features/hours/tables.server";
import type { Ctx } from "~/platform/context.server";
import { addDays, type DateRange } from "~/platform/time/dates";
import { paidTime, payLines, payRuns } from "./tables.server";

/** `minutesWithoutRate` is the part of `minutes` that `costCents` leaves out. */
type Cost = { minutes: number; costCents: number; minutesWithoutRate: number };

/** `clientId` is null for training, bonuses and erased clients. */
type Share = Cost & { assistantId: string; clientId: string | null };

/** Shaped like `rateSpans`: each assistant's days before their first rate. */
const beforeAnyRate = sql`select id, null, '-infinity',
    (select coalesce(min(starts_on), 'infinity') from ${payRates} where assistant_id = ${assistants}.id)
  from ${assistants}`;

function sumBy<Key>(shares: Share[], keyOf: (share: Share) => Key): Map<Key, Cost> {
  const sums = new Map<Key, Cost>();
  for (const share of shares) {
    const sum = sums.get(keyOf(share));
    sums.set(keyOf(share), {
      minutes: share.minutes + (sum?.minutes ?? 0),
      costCents: share.costCents + (sum?.costCents ?? 0),
      minutesWithoutRate: share.minutesWithoutRate + (sum?.minutesWithoutRate ?? 0),
    });
  }
  return sums;
}

/**
 * What approved time on those agency days costs, at the rate that was paid or else the one in force.
 * Bonuses and adjustments count on the last day of their paid run. It takes two queries.
 */
export async function getLaborCost(ctx: Ctx, { startsOn, endsOn }: DateRange) {
  // An assistant's date is never more than two days from the agency's.
  const isWorkedAtRate = (row: SQL) => sql`${row}.assistant_id = rate.assistant_id
    and ${row}.worked_on >= greatest(rate.starts_on, ${addDays(startsOn, -2)}::date)
    and ${row}.worked_on < least(rate.next_on, ${addDays(endsOn, 3)}::date)`;
  const isCounted = sql`${isWorkedAtRate(sql`${timeEntries}`)}
    and ${isApprovedTime} and ${countsIn({ startsOn, endsOn })}`;
  // Looking up what was paid for each entry is slow, so it is done only where a rate has been changed since.
  const time = await ctx.db.execute<Share>(sql`
    with rates as materialized (
      select *, exists (select from ${paidTime} paid where ${isWorkedAtRate(sql`paid`)}
        and paid.cents_per_hour is distinct from rate.cents_per_hour) as is_changed
      from (select * from ${rateSpans} spans union all ${beforeAnyRate}) rate
    ), parts as (
      select rate.assistant_id, rate.cents_per_hour, per_client.*
      from rates rate, lateral (
        select client_id, sum(minutes) as minutes from ${timeEntries} where ${isCounted} group by 1) per_client
      where not rate.is_changed
      union all
      select rate.assistant_id, coalesce(paid.cents_per_hour, rate.cents_per_hour), entry.client_id, entry.minutes
      from rates rate,
        lateral (select id, client_id, minutes from ${timeEntries} where ${isCounted} offset 0) entry
      left join ${paidTime} paid on paid.entry_id = entry.id
      where rate.is_changed
    )
    select assistant_id as "assistantId", client_id as "clientId", sum(minutes)::int as minutes,
      coalesce(round(sum(minutes * cents_per_hour) / 60.0), 0)::int as "costCents",
      coalesce(sum(minutes) filter (where cents_per_hour is null), 0)::int as "minutesWithoutRate"
    from parts group by 1, 2`);
  const extras = await ctx.db
    .select({
      assistantId: payLines.assistantId,
      costCents: sql<number>`sum(${payLines.amountCents})::int`,
    })
    .from(payLines)
    .innerJoin(payRuns, eq(payRuns.id, payLines.runId))
    .where(
      and(
        ne(payLines.kind, "hours"),
        isNotNull(payRuns.paidAt),
        between(payRuns.endsOn, startsOn, endsOn),
      ),
    )
    .groupBy(payLines.assistantId);

  const shares: Share[] = [
    ...time.rows,
    ...extras.map((extra) => ({ ...extra, clientId: null, minutes: 0, minutesWithoutRate: 0 })),
  ];
  return {
    shares,
    byClient: sumBy(shares, ({ clientId }) => clientId),
    byAssistant: sumBy(shares, ({ assistantId }) => assistantId),
  };
}
