import { and, count, sql, sum } from "drizzle-orm";
import { loadSchedules } from "~/features/agreements/index.server";
import { agreementLastsUntil, isRunningOrEnded } from "~/features/agreements/scopes.server";
import { agreements } from "~/features/agreements/tables.server";
import { countsIn } from "~/features/hours/scopes.server";
import { timeEntries } from "~/features/hours/tables.server";
import { isPlacedDuring } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import { wasDoneBetween } from "~/features/workspace/scopes.server";
import { tasks } from "~/features/workspace/tables.server";
import type { Ctx } from "~/platform/context.server";
import { isAnyOf } from "~/platform/db/bulk.server";
import { groupBy } from "~/platform/group-by";
import { sumOf } from "~/platform/sum-of";
import { addDays, type DateRange, earlierOf, laterOf } from "~/platform/time/dates";
import { agencyCalendar } from "../calendar.server";
import { cutPeriods, meets, type ReportPeriod } from "./cut-periods";

export type ClientPeriod = ReportPeriod & { clientId: string; assistantIds: string[] };

const byClient = <Row extends { clientId: string | null }>(rows: Row[]) =>
  groupBy(rows, ({ clientId }) => clientId ?? "");

/** The periods that touch those days, of these clients or of all, with who was placed in each. */
export async function loadPeriods(ctx: Ctx, days: DateRange, clientIds?: string[]) {
  // A period that touches the first day may have begun a month before it.
  const startsOn = addDays(days.startsOn, -31);
  const accounts = byClient(
    await loadSchedules(
      ctx,
      and(
        isRunningOrEnded,
        agreementLastsUntil(startsOn),
        clientIds && isAnyOf(agreements.clientId, clientIds),
      ),
      startsOn,
    ),
  );
  const placed = byClient(
    await ctx.db
      .select({
        clientId: placements.clientId,
        assistantId: placements.assistantId,
        startsOn: placements.startsOn,
        endsOn: placements.endsOn,
      })
      .from(placements)
      .where(
        and(
          isPlacedDuring({ ...days, startsOn }),
          clientIds && isAnyOf(placements.clientId, clientIds),
        ),
      ),
  );
  return [...new Set([...accounts.keys(), ...placed.keys()])].flatMap((clientId) => {
    const team = placed.get(clientId) ?? [];
    return cutPeriods(accounts.get(clientId) ?? [], team, days).map((period): ClientPeriod => ({
      ...{ ...period, clientId },
      assistantIds: team.filter((one) => meets(one, period)).map((one) => one.assistantId),
    }));
  });
}

/** Adds how much each period holds. It takes two queries, however many the periods are. */
export async function measurePeriods(ctx: Ctx, periods: ClientPeriod[]) {
  if (periods.length === 0) return [];
  const { timeZone, instantsOf } = await agencyCalendar(ctx);
  const clientIds = [...new Set(periods.map(({ clientId }) => clientId))];
  const days = {
    startsOn: periods.map(({ startsOn }) => startsOn).reduce(earlierOf),
    endsOn: periods.map(({ endsOn }) => endsOn).reduce(laterOf),
  };
  const time = byClient(
    await ctx.db
      .select({
        clientId: timeEntries.clientId,
        day: timeEntries.agencyOn,
        minutes: sum(timeEntries.minutes).mapWith(Number),
        isImported: sql<boolean>`bool_and(${timeEntries.kind} = 'imported')`,
      })
      .from(timeEntries)
      .where(and(isAnyOf(timeEntries.clientId, clientIds), countsIn(days)))
      .groupBy(timeEntries.clientId, timeEntries.agencyOn),
  );
  const done = byClient(
    await ctx.db
      .select({
        clientId: tasks.clientId,
        day: sql<string>`(${tasks.completedAt} at time zone ${timeZone})::date::text`,
        tasks: count(),
      })
      .from(tasks)
      .where(and(isAnyOf(tasks.clientId, clientIds), wasDoneBetween(instantsOf(days))))
      .groupBy(sql`1, 2`),
  );

  return periods.map((period) => {
    const within = <Row extends { day: string }>(rows: Map<string, Row[]>, ranges: DateRange[]) =>
      (rows.get(period.clientId) ?? []).filter(({ day }) =>
        ranges.some(({ startsOn, endsOn }) => startsOn <= day && day <= endsOn),
      );
    const worked = within(time, period.served);
    const taskCount = sumOf(within(done, [period]), (day) => day.tasks);
    const usedMinutes = sumOf(worked, ({ minutes }) => minutes);
    const isEmpty = taskCount === 0 && usedMinutes === 0;
    // Time that was brought in from the old books is history, and no reason to write to anyone.
    const isNews = !isEmpty && (taskCount > 0 || worked.some(({ isImported }) => !isImported));
    return { ...period, taskCount, usedMinutes, isEmpty, isNews };
  });
}
