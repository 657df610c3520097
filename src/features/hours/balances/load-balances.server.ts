import { and, asc, between, eq, or, sql } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import type { Agreement } from "~/features/agreements/index.server";
import { periodOn } from "~/features/agreements/schedule";
import { assistants } from "~/features/assistants/tables.server";
import { tasks } from "~/features/placements/tables.server";
import type { Ctx } from "~/platform/context.server";
import { timeEntries } from "../tables.server";
import { type Balance, periodsToSettle, servedRangesOf, settlePeriods, type Usage } from "./settle";

type Days = { key: string; clientId: string; startsOn: string; endsOn: string };

const keyOf = (agreementId: string, periodStartsOn: string) => `${agreementId} ${periodStartsOn}`;

async function sumUsage(ctx: Ctx, days: Days[]): Promise<Map<string, Usage>> {
  if (days.length === 0) return new Map();
  const { approvedAt, minutes, clientId, agencyOn } = timeEntries;
  const { rows } = await ctx.db.execute<Usage & { key: string }>(sql`
    select days.key,
      coalesce(sum(${minutes}) filter (where ${approvedAt} is not null), 0)::int as "approvedMinutes",
      coalesce(sum(${minutes}) filter (where ${approvedAt} is null), 0)::int as "pendingMinutes"
    from jsonb_to_recordset(${JSON.stringify(days)}::text::jsonb)
      as days(key text, "clientId" uuid, "startsOn" date, "endsOn" date)
    join ${timeEntries}
      on ${clientId} = days."clientId" and ${agencyOn} between days."startsOn" and days."endsOn"
    group by days.key`);
  return new Map(rows.map(({ key, ...usage }) => [key, usage]));
}

/** By agreement, each period that has begun by that date, oldest first. It takes one query. */
export async function loadBalances(
  ctx: Ctx,
  agreements: Agreement[],
  date: string,
): Promise<Map<string, Balance[]>> {
  const accounts = agreements.map((agreement) => ({
    agreement,
    periods: periodsToSettle(agreement, date),
  }));
  const usage = await sumUsage(
    ctx,
    accounts.flatMap(({ agreement, periods }) =>
      periods.flatMap((period) =>
        servedRangesOf(agreement, period).map((range) => ({
          ...range,
          key: keyOf(agreement.id, period.startsOn),
          clientId: agreement.clientId,
        })),
      ),
    ),
  );
  return new Map(
    accounts.map(({ agreement, periods }) => {
      const used = periods.map((period) => ({
        ...period,
        approvedMinutes: 0,
        pendingMinutes: 0,
        ...usage.get(keyOf(agreement.id, period.startsOn)),
      }));
      return [agreement.id, settlePeriods(agreement, used)];
    }),
  );
}

/** The time that counts in the period that holds the date, oldest first. A client may read all of it. */
export async function listPeriodEntries(ctx: Ctx, agreement: Agreement, date: string) {
  const period = periodOn(agreement, date);
  const ranges = period ? servedRangesOf(agreement, period) : [];
  if (ranges.length === 0) return [];

  const isServed = or(
    ...ranges.map(({ startsOn, endsOn }) => between(timeEntries.agencyOn, startsOn, endsOn)),
  );
  return ctx.db
    .select({
      id: timeEntries.id,
      date: timeEntries.agencyOn,
      minutes: timeEntries.minutes,
      assistantName: users.name,
      taskTitle: tasks.title,
      note: timeEntries.note,
      isAdjustment: sql<boolean>`${timeEntries.kind} = 'adjustment'`,
      approvedAt: timeEntries.approvedAt,
    })
    .from(timeEntries)
    .innerJoin(assistants, eq(assistants.id, timeEntries.assistantId))
    .innerJoin(users, eq(users.id, assistants.userId))
    .leftJoin(tasks, eq(tasks.id, timeEntries.taskId))
    .where(and(eq(timeEntries.clientId, agreement.clientId), isServed))
    .orderBy(
      asc(timeEntries.agencyOn),
      asc(timeEntries.startsAt),
      asc(timeEntries.createdAt),
      asc(timeEntries.id),
    );
}
