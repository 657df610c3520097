import { and, between, inArray, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import { rateSpans } from "~/features/assistants/scopes.server";
import { assistants, payRates } from "~/features/assistants/tables.server";
import { countsIn, isApprovedTime } from "~/features/hours/scopes.server";
import { timeEntries } from "~/features/hours/tables.server";
import { billingCurrency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import type { Currency } from "~/platform/currencies";
import { atOnce } from "~/platform/db/together.server";
import { groupBy } from "~/platform/group-by";
import { sumOf } from "~/platform/sum-of";
import { addDays, type DateRange } from "~/platform/time/dates";
import { centsIn, totalsOf } from "./exchange";
import { listRatesInto } from "./exchange-rates.server";
import { extraKinds } from "./model";
import { isCoveredBySalary, loadSalaries } from "./salary/facts.server";
import { centsFor, monthOf, salaryDays } from "./salary/model";
import { paidDays, paidTime, payLines, payRuns } from "./tables.server";

/** In the billing currency. `costCents` leaves out `minutesWithoutRate`, and pay that no exchange rate converts. */
type Cost = {
  minutes: number;
  costCents: number;
  minutesWithoutRate: number;
  lacksExchangeRate: boolean;
};

/** `clientId` is null for training, bonuses, erased clients and a month's pay with no hours. */
type Share = Cost & { assistantId: string; clientId: string | null };

/** Pay in its own currency. `runId` is the run whose exchange rate converts it, if one holds it. */
type Part = {
  assistantId: string;
  clientId: string | null;
  runId: string | null;
  currency: Currency | null;
  amountCents: number;
  minutes: number;
  minutesWithoutRate: number;
  /** Set on time that monthly pay covers. */
  salaryMonth: string | null;
};

const noTime = { minutes: 0, minutesWithoutRate: 0, salaryMonth: null };

/** Shaped like `rateSpans`: each assistant's days before their first rate. */
const beforeAnyRate = sql`select id, null, null, null, '-infinity',
    (select coalesce(min(starts_on), 'infinity') from ${payRates} where assistant_id = ${assistants}.id)
  from ${assistants}`;

async function timeParts(
  ctx: Ctx,
  { startsOn, endsOn }: DateRange,
  base: Currency,
): Promise<Part[]> {
  // An assistant's date is never more than two days from the agency's.
  const isAtRate = (
    row: SQL,
    day = sql`${row}.worked_on`,
  ) => sql`${row}.assistant_id = rate.assistant_id
    and ${day} >= greatest(rate.starts_on, ${addDays(startsOn, -2)}::date)
    and ${day} < least(rate.next_on, ${addDays(endsOn, 3)}::date)`;
  const isCounted = sql`${isAtRate(sql`${timeEntries}`)}
    and ${isApprovedTime} and ${countsIn({ startsOn, endsOn })}`;
  // Looking up what was paid for each entry is slow, so it is left out where the rate says it all.
  const { rows } = await ctx.db.execute<Part>(sql`
    with rates as materialized (
      select *, cents_per_month is null and coalesce(currency, ${base}) = ${base}
        and not exists (select from ${paidTime} paid where ${isAtRate(sql`paid`)}
          and (paid.cents_per_hour is distinct from rate.cents_per_hour or paid.currency <> rate.currency))
        and not exists (select from ${paidDays} paid where ${isAtRate(sql`paid`, sql`paid.day`)}) as is_plain
      from (select * from ${rateSpans} spans union all ${beforeAnyRate}) rate
    ), parts as (
      select rate.assistant_id, rate.cents_per_hour, rate.currency, null::uuid as run_id, null::date as salary_month, per_client.*
      from rates rate, lateral (
        select client_id, sum(minutes) as minutes from ${timeEntries} where ${isCounted} group by 1) per_client
      where rate.is_plain
      union all
      select rate.assistant_id, coalesce(paid.cents_per_hour, rate.cents_per_hour), coalesce(paid.currency, rate.currency),
        case when paid.currency <> ${base} then paid.run_id end,
        case when (paid.currency is null or (paid.currency = rate.currency and rate.cents_per_month is not null))
          and ${isCoveredBySalary} then date_trunc('month', entry.agency_on)::date end,
        entry.client_id, entry.minutes
      from rates rate, lateral (
        select id, assistant_id, worked_on, agency_on, client_id, minutes from ${timeEntries} where ${isCounted} offset 0) entry
      left join ${paidTime} paid on paid.entry_id = entry.id
      where not rate.is_plain
    )
    select assistant_id as "assistantId", client_id as "clientId", currency, run_id as "runId",
      salary_month::text as "salaryMonth", sum(minutes)::int as minutes,
      coalesce(round(sum(minutes * cents_per_hour) filter (where salary_month is null) / 60.0), 0)::float8 as "amountCents",
      coalesce(sum(minutes) filter (where cents_per_hour is null and salary_month is null), 0)::int as "minutesWithoutRate"
    from parts group by 1, 2, 3, 4, 5`);
  return rows;
}

/** Each month's pay for the days in the range, spread over the clients by that month's hours. */
async function salaryParts(ctx: Ctx, range: DateRange, time: Part[]): Promise<Part[]> {
  const workOf = groupBy(
    time.filter(({ minutes }) => minutes > 0),
    ({ assistantId, salaryMonth }) => `${assistantId} ${salaryMonth}`,
  );
  return [...(await loadSalaries(ctx))].flatMap(([assistantId, facts]) => {
    const days = salaryDays(facts, range.endsOn)
      .days.filter(({ day }) => day >= range.startsOn)
      .map((one) => ({
        ...one,
        month: monthOf(one.day),
        runId: facts.paidDays.get(one.day)?.runId ?? null,
      }));
    const counted: typeof days = [];
    const groups = groupBy(days, ({ month, currency, runId }) => `${month} ${currency} ${runId}`);
    return [...groups.values()].flatMap((group) => {
      if (!group[0]) return [];
      const { month, currency, runId } = group[0];
      const before = counted.filter((one) => one.month === month && one.currency === currency);
      let cents = centsFor(month, [...before, ...group]) - centsFor(month, before);
      counted.push(...group);

      const work = workOf.get(`${assistantId} ${month}`) ?? [{ clientId: null, minutes: 1 }];
      let minutesLeft = sumOf<{ minutes: number }>(work, ({ minutes }) => minutes);
      return work.map(({ clientId, minutes }) => {
        const amountCents = Math.round(cents * (minutes / minutesLeft));
        cents -= amountCents;
        minutesLeft -= minutes;
        return { ...noTime, assistantId, clientId, runId, currency, amountCents };
      });
    });
  });
}

async function extraParts(ctx: Ctx, { startsOn, endsOn }: DateRange): Promise<Part[]> {
  const { assistantId, runId, currency, amountCents } = payLines;
  const extras = await ctx.db
    .select({ assistantId, runId, currency, amountCents })
    .from(payLines)
    .innerJoin(payRuns, eq(payRuns.id, payLines.runId))
    .where(
      and(
        inArray(payLines.kind, extraKinds),
        isNotNull(payRuns.paidAt),
        between(payRuns.endsOn, startsOn, endsOn),
      ),
    );
  return extras.map((extra) => ({ ...noTime, ...extra, clientId: null }));
}

const costOf = (costs: Cost[]): Cost => ({
  minutes: sumOf(costs, ({ minutes }) => minutes),
  costCents: sumOf(costs, ({ costCents }) => costCents),
  minutesWithoutRate: sumOf(costs, ({ minutesWithoutRate }) => minutesWithoutRate),
  lacksExchangeRate: costs.some(({ lacksExchangeRate }) => lacksExchangeRate),
});

function sumBy<Key>(shares: Share[], keyOf: (share: Share) => Key): Map<Key, Cost> {
  return new Map([...groupBy(shares, keyOf)].map(([key, own]) => [key, costOf(own)]));
}

/**
 * What those agency days cost: approved time at the rate that was paid or else the one in force, and
 * monthly pay. Bonuses and adjustments count on the last day of their paid run. Pay is converted at
 * its run's exchange rate, or else at the latest. `unconverted` is what neither converts.
 */
export async function getLaborCost(ctx: Ctx, range: DateRange) {
  const base = await billingCurrency(ctx);
  const [rates, time, extras] = await atOnce([
    listRatesInto(ctx, base),
    timeParts(ctx, range, base),
    extraParts(ctx, range),
  ]);
  const parts = [...time, ...(await salaryParts(ctx, range, time)), ...extras].map((part) => {
    const { assistantId, clientId, minutes, minutesWithoutRate, amountCents } = part;
    const currency = amountCents === 0 ? base : (part.currency ?? base);
    const own = rates.filter(({ runId }) => runId === part.runId);
    const cents = centsIn(base, { cents: amountCents, currency }, [...own, ...rates]);
    const isAtLatestRate =
      currency !== base && cents !== null && !own.some((rate) => rate.currency === currency);
    return {
      assistantId,
      clientId,
      minutes,
      minutesWithoutRate,
      amountCents,
      currency,
      isAtLatestRate,
      costCents: cents ?? 0,
      lacksExchangeRate: cents === null,
    };
  });

  const shares: Share[] = [
    ...groupBy(parts, (part) => `${part.assistantId} ${part.clientId}`).values(),
  ].flatMap((own) =>
    own[0] ? { assistantId: own[0].assistantId, clientId: own[0].clientId, ...costOf(own) } : [],
  );
  return {
    shares,
    byClient: sumBy(shares, ({ clientId }) => clientId),
    byAssistant: sumBy(shares, ({ assistantId }) => assistantId),
    unconverted: totalsOf(parts.filter(({ lacksExchangeRate }) => lacksExchangeRate)),
    usesLatestRate: parts.some(({ isAtLatestRate }) => isAtLatestRate),
  };
}
