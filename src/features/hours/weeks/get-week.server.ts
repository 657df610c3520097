import { and, asc, eq, inArray, ne } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { clients } from "~/features/clients/tables.server";
import { tasks } from "~/features/workspace/tables.server";
import type { Ctx } from "~/platform/context.server";
import { may } from "~/platform/permissions";
import { standingOf, withCorrections } from "../entries/corrections";
import { clientColumns, isReadableTask, listWork, workOf } from "../entries/work.server";
import { isWeekOverdue, totalMinutes, weekOf } from "../model";
import { timeEntries, timeWeeks } from "../tables.server";
import { getWorker, type Worker } from "../worker.server";
import { isInWeek, isWeek } from "./change-week.server";
import { isOutstanding } from "./list-weeks.server";

/** Each entry once, though it be two rows. */
async function listEntries(
  ctx: Ctx,
  worker: Worker,
  week: { assistantId: string; startsOn: string },
) {
  const isReadable = may(ctx.actor, "hours") ? undefined : isReadableTask(worker);
  const rows = await ctx.db
    .select({
      row: timeEntries,
      client: clientColumns,
      taskTitle: tasks.title,
      enteredByName: users.name,
    })
    .from(timeEntries)
    .leftJoin(clients, eq(clients.id, timeEntries.clientId))
    .leftJoin(tasks, and(eq(tasks.id, timeEntries.taskId), isReadable))
    .leftJoin(users, eq(users.id, timeEntries.enteredById))
    .where(isInWeek(week))
    .orderBy(
      asc(timeEntries.workedOn),
      asc(timeEntries.startsAt),
      asc(timeEntries.createdAt),
      asc(timeEntries.minutes),
    );
  const all = rows.map(({ row, client }) => ({
    ...row,
    ...workOf({ client, isTraining: row.isTraining }),
  }));

  return rows
    .filter(({ row }) => row.id === row.wholeId)
    .map(({ row, client, ...names }) => {
      const parts = all.filter(({ wholeId }) => wholeId === row.id);
      const own = { ...row, ...workOf({ client, isTraining: row.isTraining }) };
      const { standing, adjustedMinutes } = standingOf(withCorrections(parts, all), own);
      return {
        ...own,
        ...names,
        endsAt: parts.at(-1)?.endsAt ?? null,
        minutes: totalMinutes(parts),
        adjustedMinutes,
        adjustedWork: standing.work,
        adjustedWorkName: standing.workName,
        isApproved: row.approvedAt !== null,
        isCorrection: row.correctsId !== null,
      };
    });
}

/** The assistant's other weeks that were returned or are late, oldest first. */
async function listOwedWeeks(ctx: Ctx, worker: Worker, except: string) {
  const weeks = await ctx.db
    .select({ startsOn: timeWeeks.startsOn, status: timeWeeks.status })
    .from(timeWeeks)
    .where(
      and(
        eq(timeWeeks.assistantId, worker.id),
        ne(timeWeeks.startsOn, except),
        inArray(timeWeeks.status, ["open", "returned"]),
        isOutstanding(worker.today),
      ),
    )
    .orderBy(asc(timeWeeks.startsOn))
    .limit(5);
  return weeks.filter(
    ({ startsOn, status }) => status === "returned" || startsOn < weekOf(worker.today).startsOn,
  );
}

/** The week that holds the date, or else the assistant's current week. */
export async function getWeek(ctx: Ctx, assistantId: string, date: string | null) {
  const worker = await getWorker(ctx, assistantId);
  const days = weekOf(date ?? worker.today);
  const key = { assistantId, startsOn: days.startsOn };
  // Read before the entries, so that its version is never newer than what is shown.
  const [week] = await ctx.db.select().from(timeWeeks).where(isWeek(key));
  const entries = await listEntries(ctx, worker, key);
  // Imported time comes approved, and has no week of its own.
  const isAllApproved = entries.length > 0 && entries.every(({ isApproved }) => isApproved);
  const status = isAllApproved ? "approved" : (week?.status ?? "open");
  const isExpected = entries.length > 0 || Boolean(week?.remindedAt);

  return {
    ...days,
    assistantId,
    assistantName: worker.name,
    timeZone: worker.zones.assistant,
    today: worker.today,
    status,
    version: week?.version ?? 0,
    comment: week?.comment ?? null,
    isLate: status === "open" && isExpected && isWeekOverdue(days.startsOn, worker.today),
    entries,
    choices: await listWork(ctx, worker, days, { withDone: true }),
    owedWeeks: await listOwedWeeks(ctx, worker, days.startsOn),
  };
}
