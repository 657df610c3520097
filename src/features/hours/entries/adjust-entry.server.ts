import { randomUUID } from "node:crypto";
import { asc, inArray } from "drizzle-orm";
import { z } from "zod";
import { notifyUser } from "~/features/notifications/index.server";
import { audit } from "~/platform/audit.server";
import type { StaffCtx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { applyEdit } from "~/platform/edits";
import { badInput, DomainError } from "~/platform/errors";
import type { Edit } from "~/platform/same-value";
import { requiredLine } from "~/platform/schemas";
import { formatHours } from "../duration";
import { adjustmentFormValues } from "../form-values";
import { formatDay, myWeekPath, timeLimits, totalMinutes } from "../model";
import { typedDuration, workSchema } from "../schemas";
import { timeEntries } from "../tables.server";
import { lockWorker } from "../worker.server";
import { findEntry } from "./change-entry.server";
import { refuseOverfullDays } from "./record-time.server";
import { checkWork, workIdOf } from "./work.server";

type Row = typeof timeEntries.$inferSelect;

/** What the entry should have been. */
const adjustmentSchema = z.object({
  work: workSchema,
  duration: typedDuration,
  reason: requiredLine(timeLimits.note, "Say why"),
});

/** By how much each row changes. Time is added to the last, and taken off from the last backwards. */
function changesTo(rows: Row[], corrections: Row[], minutes: number) {
  let toKeep = minutes;
  return rows.flatMap((row) => {
    const earlier = corrections.filter(({ correctsId }) => correctsId === row.id);
    const standing = row.minutes + totalMinutes(earlier);
    const kept = row === rows.at(-1) ? toKeep : Math.min(standing, toKeep);
    toKeep -= kept;
    return kept === standing ? [] : [{ ...row, minutes: kept - standing, correctsId: row.id }];
  });
}

/** Approved time never changes. The difference is added beside it, with the reason. */
export function adjustEntry(
  ctx: StaffCtx,
  assistantId: string,
  entryId: string,
  edit: Edit,
): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const worker = await lockWorker(ctx, assistantId);
    const { first, isPart } = await findEntry(ctx, worker, entryId);
    const { workedOn } = first;
    if (!first.approvedAt || first.correctsId) {
      throw new DomainError("CONFLICT", "Only an approved entry can be adjusted.");
    }
    const rows = await ctx.db
      .select()
      .from(timeEntries)
      .where(isPart)
      .orderBy(asc(timeEntries.startsAt));
    const ids = rows.map(({ id }) => id);
    const earlier = await ctx.db
      .select()
      .from(timeEntries)
      .where(inArray(timeEntries.correctsId, ids));

    const adjustedMinutes = totalMinutes([...rows, ...earlier]);
    const saved = adjustmentFormValues({ work: workIdOf(first), adjustedMinutes });
    const { duration, work, reason } = applyEdit(adjustmentSchema, saved, edit);

    const isMoved = work !== first.clientId;
    const changes: Row[] = changesTo(rows, earlier, isMoved ? 0 : duration);
    if (isMoved && duration > 0) {
      const days = { startsOn: workedOn, endsOn: workedOn };
      const moved = await checkWork(ctx, worker, { work, taskId: null, note: "" }, days);
      changes.push({ ...first, ...moved, minutes: duration });
    }
    if (changes.length === 0) throw badInput({ duration: "The entry already has this duration" });

    const now = ctx.clock.now();
    await ctx.db.insert(timeEntries).values(
      changes.map((change) => {
        const id = randomUUID();
        return {
          ...change,
          id,
          wholeId: id,
          kind: "adjustment" as const,
          startsAt: null,
          endsAt: null,
          note: reason,
          enteredById: ctx.actor.userId,
          createdAt: now,
          approvedAt: now,
          isPaidInOldBooks: false,
        };
      }),
    );
    await refuseOverfullDays(ctx, worker, [workedOn]);
    const details = { workedOn, minutes: totalMinutes(changes) };
    await audit(ctx, { action: "hours.entry_adjusted", subjectId: worker.id, details });
    await notifyUser(ctx, worker.userId, {
      type: "hours_adjusted",
      title: `Your time on ${formatDay(workedOn)} was adjusted`,
      message: `The entry now counts as ${formatHours(duration)}${isMoved ? " and was moved to other work" : ""}.`,
      link: myWeekPath(workedOn),
    });
  });
}
