import { and, asc, eq } from "drizzle-orm";
import type { StaffCtx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { badInput, DomainError } from "~/platform/errors";
import { formatMinutes } from "../duration";
import { totalMinutes } from "../model";
import { timeEntries } from "../tables.server";
import { markWeeksChanged } from "../weeks/change-week.server";
import { lockWorker } from "../worker.server";
import { checkDay, recordTime, notifyOfRemoval } from "./record-time.server";
import { checkWork } from "./work.server";

type Cell = {
  work: string | null;
  workedOn: string;
  minutes: number;
  /** The total that the cell showed, where null is none. Left out, any total is replaced. */
  was?: number | null;
};

/**
 * One cell of the weekly sheet. Timed and approved entries stay as they are, and one entry without
 * times makes up the rest.
 */
export function setDayTotal(ctx: StaffCtx, assistantId: string, cell: Cell): Promise<void> {
  const { work, workedOn } = cell;
  return inTransaction(ctx, async (ctx) => {
    const worker = await lockWorker(ctx, assistantId);
    checkDay(ctx, worker, workedOn);
    const entries = await ctx.db
      .select()
      .from(timeEntries)
      .where(
        and(
          eq(timeEntries.assistantId, worker.id),
          eq(timeEntries.workedOn, workedOn),
          work ? eq(timeEntries.clientId, work) : eq(timeEntries.isTraining, true),
        ),
      )
      .orderBy(asc(timeEntries.createdAt));
    if (totalMinutes(entries) === cell.minutes) return;
    if (cell.was !== undefined && (cell.was ?? 0) !== totalMinutes(entries)) {
      const theirs = formatMinutes(totalMinutes(entries));
      const message = `Someone else changed this to ${theirs}. Type yours again to replace it, or press Escape to keep theirs.`;
      throw new DomainError("EDIT_CONFLICT", message, undefined, { duration: theirs });
    }

    const untimed = entries.filter(({ startsAt, approvedAt }) => !startsAt && !approvedAt);
    const giving = untimed.findLast(({ note, taskId }) => !note && !taskId) ?? untimed.at(-1);
    const fixedMinutes = totalMinutes(entries) - (giving?.minutes ?? 0);
    const minutes = cell.minutes - fixedMinutes;
    if (minutes < 0) {
      throw badInput({
        duration: `Other entries already add up to ${formatMinutes(fixedMinutes)}. Change them in the list below`,
      });
    }
    if (minutes === 0 && giving?.note) {
      throw badInput({
        duration: "That would delete an entry’s note. Delete it in the list below",
      });
    }

    if (giving) await ctx.db.delete(timeEntries).where(eq(timeEntries.id, giving.id));
    if (minutes === 0) {
      await markWeeksChanged(ctx, worker, [workedOn]);
      return notifyOfRemoval(ctx, worker, workedOn);
    }
    const details = { work, taskId: giving?.taskId ?? null, note: giving?.note ?? "" };
    const columns = await checkWork(ctx, worker, details, { startsOn: workedOn, endsOn: workedOn });
    await recordTime(ctx, worker, { ...columns, workedOn, minutes, keptId: giving?.id });
  });
}
