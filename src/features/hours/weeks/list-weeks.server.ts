import { and, asc, desc, eq, gte, inArray, lt, lte, ne, or, type SQL, sql, sum } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { loadAgreements } from "~/features/agreements/index.server";
import { agreements } from "~/features/agreements/tables.server";
import { agencyToday } from "~/features/assistants/index.server";
import { assistantPhotos, assistants, timeOff } from "~/features/assistants/tables.server";
import { clients } from "~/features/clients/tables.server";
import { placements } from "~/features/placements/tables.server";
import type { Ctx } from "~/platform/context.server";
import { isAnyOf } from "~/platform/db/bulk.server";
import { groupBy } from "~/platform/group-by";
import { addDays, type DateRange, earlierOf } from "~/platform/time/dates";
import { loadRecentBalances } from "../balances/recent-balances.server";
import { clientColumns, isPlacedDuring, workOf } from "../entries/work.server";
import { isWeekOverdue, timeLimits, totalMinutes, weekOf } from "../model";
import { isUnbilled, timeEntries, timeWeeks } from "../tables.server";
import { whatIsUnusual } from "./unusual";

const isOfWeek = sql`${timeEntries.assistantId} = ${timeWeeks}.assistant_id
  and ${timeEntries.workedOn} between ${timeWeeks}.starts_on and ${timeWeeks}.starts_on + 6`;

export const hasPendingTime = sql`exists (
  select from ${timeEntries} where ${isOfWeek} and ${timeEntries.approvedAt} is null)`;

/** Weeks that someone must still act on. One with nothing in it is let go after a fortnight. */
export function isOutstanding(today: string): SQL {
  return sql`(${timeWeeks.status} <> 'approved' and (${timeWeeks.status} <> 'open' or ${hasPendingTime}
    or (${timeWeeks.remindedAt} is not null and ${timeWeeks.startsOn} > ${addDays(today, -21)})))`;
}

function selectWeeks(ctx: Ctx, condition: SQL | undefined) {
  return ctx.db
    .select({
      assistantId: timeWeeks.assistantId,
      startsOn: timeWeeks.startsOn,
      status: timeWeeks.status,
      version: timeWeeks.version,
      submittedAt: timeWeeks.submittedAt,
      comment: timeWeeks.comment,
      assistantName: users.name,
      photoId: assistantPhotos.id,
    })
    .from(timeWeeks)
    .innerJoin(assistants, eq(assistants.id, timeWeeks.assistantId))
    .innerJoin(users, eq(users.id, assistants.userId))
    .leftJoin(assistantPhotos, eq(assistantPhotos.assistantId, assistants.id))
    .where(condition)
    .orderBy(desc(eq(timeWeeks.status, "submitted")), asc(timeWeeks.startsOn), asc(users.name))
    .limit(timeLimits.listedWeeks + 1);
}

async function sumTime(ctx: Ctx, condition: SQL | undefined) {
  const { assistantId, workedOn, agencyOn, isTraining, kind } = timeEntries;
  const isApproved = sql<boolean>`${timeEntries.approvedAt} is not null`;
  const rows = await ctx.db
    .select({
      assistantId,
      workedOn,
      agencyOn,
      isTraining,
      isApproved,
      isUnbilled,
      monday: timeWeeks.startsOn,
      client: clientColumns,
      minutes: sum(timeEntries.minutes).mapWith(Number),
    })
    .from(timeWeeks)
    // Given a range instead of single days, the planner reads every entry there is.
    .crossJoin(sql`generate_series(0, 6) as weekday`)
    .innerJoin(
      timeEntries,
      and(
        eq(assistantId, timeWeeks.assistantId),
        eq(workedOn, sql`${timeWeeks.startsOn} + weekday`),
      ),
    )
    .leftJoin(clients, eq(clients.id, timeEntries.clientId))
    .where(condition)
    .groupBy(
      ...[assistantId, workedOn, agencyOn, isTraining, kind, isApproved],
      ...[timeWeeks.startsOn, timeEntries.clientId, clients.id],
    );
  return rows.map((row) => ({ ...row, ...workOf(row) }));
}

/** Tells whether a client is over her hours in the period that holds a date. */
async function findOverage(ctx: Ctx, clientIds: string[], days: DateRange) {
  const theirs = await loadAgreements(
    ctx,
    and(isAnyOf(agreements.clientId, clientIds), inArray(agreements.status, ["accepted", "ended"])),
  );
  const balances = await loadRecentBalances(ctx, theirs, days);
  const over = theirs.flatMap(({ id, clientId }) =>
    (balances.get(id) ?? [])
      .filter(({ logged }) => logged.overMinutes > 0)
      .map(({ startsOn, endsOn }) => ({ clientId, startsOn, endsOn })),
  );
  return (clientId: string, date: string) =>
    over.some((one) => one.clientId === clientId && one.startsOn <= date && date <= one.endsOn);
}

/** Weeks that are submitted, returned, or over and not submitted: those that wait for approval first. */
export async function listWeeks(ctx: Ctx, assistantId: string | null) {
  const today = await agencyToday(ctx);
  const condition = and(
    isOutstanding(today),
    assistantId
      ? eq(timeWeeks.assistantId, assistantId)
      : or(ne(timeWeeks.status, "open"), lt(timeWeeks.startsOn, weekOf(today).startsOn)),
  );
  const weeks = await selectWeeks(ctx, condition);
  const time = await sumTime(ctx, condition);
  const ids = [...new Set(weeks.map((week) => week.assistantId))];
  const days = {
    startsOn: weeks.map(({ startsOn }) => startsOn).reduce(earlierOf, today),
    endsOn: addDays(today, 7),
  };
  const placed = await ctx.db
    .select()
    .from(placements)
    .where(and(isAnyOf(placements.assistantId, ids), isPlacedDuring(days)));
  const away = await ctx.db
    .select()
    .from(timeOff)
    .where(
      and(
        eq(timeOff.status, "approved"),
        gte(timeOff.endsOn, days.startsOn),
        lte(timeOff.startsOn, days.endsOn),
      ),
    );
  const clientIds = [...new Set(time.flatMap(({ client }) => client?.id ?? []))];
  const isOver = await findOverage(ctx, clientIds, days);

  const timeOf = groupBy(time, (row) => row.assistantId);

  const items = weeks.slice(0, timeLimits.listedWeeks).map((week) => {
    const isHers = (row: { assistantId: string }) => row.assistantId === week.assistantId;
    const hers = (timeOf.get(week.assistantId) ?? []).filter((row) => row.monday === week.startsOn);
    return {
      ...week,
      isLate: week.status === "open" && isWeekOverdue(week.startsOn, today),
      pendingMinutes: totalMinutes(hers.filter(({ isApproved }) => !isApproved)),
      workNames: [...new Set(hers.map(({ workName }) => workName))].sort(),
      unusual: whatIsUnusual({
        startsOn: week.startsOn,
        wasReturned: week.status === "submitted" && week.comment !== null,
        time: hers.map((row) => ({ ...row, isOverage: isOver(row.work, row.agencyOn) })),
        placements: placed.filter(isHers),
        timeOff: away.filter(isHers),
      }),
    };
  });
  return { items, hasMore: weeks.length > items.length };
}
