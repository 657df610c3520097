import { and, between, eq, isNotNull, ne, sql } from "drizzle-orm";
import { timeEntries } from "~/features/hours/tables.server";
import type { Ctx } from "~/platform/context.server";
import type { DateRange } from "~/platform/time/dates";
import { joinRate } from "./priced-time.server";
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
  const rate = sql`coalesce(paid.cents_per_hour, rate.cents_per_hour)`;
  const time = await ctx.db.execute<Share>(sql`
    select entry.assistant_id as "assistantId", entry.client_id as "clientId",
      sum(entry.minutes)::int as minutes,
      coalesce(round(sum(entry.minutes * ${rate}) / 60.0), 0)::int as "costCents",
      coalesce(sum(entry.minutes) filter (where ${rate} is null), 0)::int as "minutesWithoutRate"
    from ${timeEntries} entry
    ${joinRate}
    left join ${paidTime} paid on paid.entry_id = entry.id
    where entry.approved_at is not null and entry.agency_on between ${startsOn} and ${endsOn}
    group by 1, 2`);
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
