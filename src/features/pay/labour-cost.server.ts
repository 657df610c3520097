import { and, between, eq, isNotNull, ne, sql } from "drizzle-orm";
import { assistants, payRates } from "~/features/assistants/tables.server";
import { timeEntries } from "~/features/hours/tables.server";
import type { Ctx } from "~/platform/context.server";
import type { DateRange } from "~/platform/time/dates";
import { joinRate, rateSpans } from "./priced-time.server";
import { paidTime, payLines, payRuns } from "./tables.server";

/** `minutesWithoutRate` is the part of `minutes` that `costCents` leaves out. */
type Cost = { minutes: number; costCents: number; minutesWithoutRate: number };

/** `clientId` is null for training, bonuses and erased clients. */
type Share = Cost & { assistantId: string; clientId: string | null };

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
export async function getLabourCost(ctx: Ctx, { startsOn, endsOn }: DateRange) {
  const isCounted = sql`entry.approved_at is not null and entry.agency_on between ${startsOn} and ${endsOn}`;
  // Looking up what was paid for every entry is slow. So all are priced at the rate in force, and the
  // few that were paid at another are taken out and put back in at that.
  const time = await ctx.db.execute<Share>(sql`
    with spans as (
      select * from ${rateSpans} rates
      union all
      select id, null, '-infinity',
        (select coalesce(min(starts_on), 'infinity') from ${payRates} where assistant_id = ${assistants}.id)
      from ${assistants}
    ), repaid as materialized (
      select paid.*, spans.cents_per_hour as in_force
      from spans, lateral (
        select entry_id, cents_per_hour from ${paidTime}
        where assistant_id = spans.assistant_id and worked_on >= spans.starts_on and worked_on < spans.next_on
          and cents_per_hour <> coalesce(spans.cents_per_hour, -1) offset 0) paid
    ), parts as (
      select entry.assistant_id, entry.client_id, rate.cents_per_hour, sum(entry.minutes) as minutes
      from ${timeEntries} entry ${joinRate} where ${isCounted} group by 1, 2, 3
      union all
      select entry.assistant_id, entry.client_id, swap.cents_per_hour, swap.sign * entry.minutes
      from repaid,
        lateral (select * from ${timeEntries} entry where id = repaid.entry_id and ${isCounted} offset 0) entry,
        lateral (values (repaid.in_force, -1), (repaid.cents_per_hour, 1)) as swap(cents_per_hour, sign)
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
