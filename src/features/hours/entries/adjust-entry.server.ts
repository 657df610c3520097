import { randomUUID } from "node:crypto";
import { and, asc, eq } from "drizzle-orm";
import { z } from "zod";
import { notifyUser } from "~/features/notifications/index.server";
import { audit } from "~/platform/audit.server";
import type { StaffCtx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { applyEdit } from "~/platform/edits";
import { badInput, DomainError } from "~/platform/errors";
import { groupBy } from "~/platform/group-by";
import type { Edit } from "~/platform/same-value";
import { requiredLine } from "~/platform/schemas";
import { formatHours } from "../duration";
import { adjustmentFormValues } from "../form-values";
import { formatDay, myWeekPath, timeLimits, totalMinutes, TRAINING } from "../model";
import { typedDuration, workSchema } from "../schemas";
import { timeEntries } from "../tables.server";
import { lockWorker } from "../worker.server";
import { findEntry } from "./change-entry.server";
import { standingOf, withCorrections } from "./corrections";
import { refuseOverfullDays } from "./record-time.server";
import { checkWork, workIdOf } from "./work.server";

type Row = typeof timeEntries.$inferSelect & { work: string };

/** What the entry should have been. */
const adjustmentSchema = z.object({
  work: workSchema,
  duration: typedDuration,
  reason: requiredLine(timeLimits.note, "Say why"),
});

/** The time that stands for each work on each of the agency's days, since an entry can span two. */
function standingParts(family: Row[]): Row[] {
  const groups = groupBy(family, ({ work, agencyOn }) => `${work} ${agencyOn}`);
  return [...groups.values()].flatMap(([row, ...rest]) =>
    row ? { ...row, minutes: totalMinutes([row, ...rest]) } : [],
  );
}

/** By how much each part changes. Time is added to the work's last, and taken off from the last backwards. */
function changesTo(parts: Row[], work: string, minutes: number): Row[] {
  const last = parts.findLast((part) => part.work === work);
  let toKeep = minutes;
  return parts.flatMap((part) => {
    const kept = part.work !== work ? 0 : part === last ? toKeep : Math.min(part.minutes, toKeep);
    toKeep -= kept;
    return kept === part.minutes
      ? []
      : [{ ...part, minutes: kept - part.minutes, correctsId: part.id }];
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
    const { first } = await findEntry(ctx, worker, entryId);
    const { workedOn } = first;
    if (!first.approvedAt || first.correctsId) {
      throw new DomainError("CONFLICT", "Only an approved entry can be adjusted.");
    }
    const day = await ctx.db
      .select()
      .from(timeEntries)
      .where(and(eq(timeEntries.assistantId, worker.id), eq(timeEntries.workedOn, workedOn)))
      .orderBy(asc(timeEntries.startsAt), asc(timeEntries.createdAt));
    const rows = day.map((row) => ({ ...row, work: workIdOf(row) }));
    const family = withCorrections(
      rows.filter(({ wholeId }) => wholeId === first.wholeId),
      rows,
    );
    const { standing, adjustedMinutes } = standingOf(family, { ...first, work: workIdOf(first) });

    const saved = adjustmentFormValues({ adjustedWork: standing.work, adjustedMinutes });
    const { duration, work: clientId, reason } = applyEdit(adjustmentSchema, saved, edit);
    const work = clientId ?? TRAINING;
    const isMoved = work !== standing.work;
    const parts = standingParts(family);
    const changes = changesTo(parts, work, duration);
    if (duration > 0 && !parts.some((part) => part.work === work)) {
      const days = { startsOn: workedOn, endsOn: workedOn };
      const moved = await checkWork(ctx, worker, { work: clientId, taskId: null, note: "" }, days);
      changes.push({ ...first, ...moved, work, minutes: duration, correctsId: first.id });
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
