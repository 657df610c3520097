import { and, count, eq, gt, inArray, lt, sum } from "drizzle-orm";
import { notifyUser } from "~/features/notifications/index.server";
import { audit } from "~/platform/audit.server";
import type { StaffCtx } from "~/platform/context.server";
import { badInput } from "~/platform/errors";
import { may } from "~/platform/permissions";
import { addDays } from "~/platform/time/dates";
import { formatTime } from "~/platform/time/format";
import { DAY_MINUTES, formatDay, myWeekPath, timeLimits } from "../model";
import { timeEntries } from "../tables.server";
import { markWeeksChanged } from "../weeks/change-week.server";
import type { Worker } from "../worker.server";
import { rowsFor, type When } from "./rows.server";
import type { Span } from "./split-span";

type Work = Pick<typeof timeEntries.$inferSelect, "clientId" | "taskId" | "note" | "isTraining">;

export function checkDay(ctx: StaffCtx, worker: Worker, workedOn: string): void {
  if (workedOn > worker.today) throw badInput({ workedOn: "That date is in the future" });
  if (!may(ctx.actor, "hours") && workedOn < addDays(worker.today, -timeLimits.daysBack)) {
    throw badInput({
      workedOn: `That is over ${timeLimits.daysBack} days ago. Ask the agency to enter it for you`,
    });
  }
}

/**
 * The assistant's row is locked, so this check can name the overlap. The exclusion constraint backs
 * it up.
 */
async function refuseOverlap(ctx: StaffCtx, worker: Worker, span: Span) {
  const [clash] = await ctx.db
    .select({ startsAt: timeEntries.startsAt, endsAt: timeEntries.endsAt })
    .from(timeEntries)
    .where(
      and(
        eq(timeEntries.assistantId, worker.id),
        lt(timeEntries.startsAt, span.endsAt),
        gt(timeEntries.endsAt, span.startsAt),
      ),
    )
    .limit(1);
  if (!clash?.startsAt || !clash.endsAt) return;
  const [from, to] = [clash.startsAt, clash.endsAt].map((at) =>
    formatTime(at, worker.zones.assistant),
  );
  throw badInput({ from: `This overlaps the entry from ${from} to ${to}` });
}

/** Call this after writing. The error is reported on `field`. */
export async function refuseOverfullDays(
  ctx: StaffCtx,
  worker: Worker,
  days: string[],
  field = "duration",
) {
  const totals = await ctx.db
    .select({
      day: timeEntries.workedOn,
      minutes: sum(timeEntries.minutes).mapWith(Number),
      entries: count(),
    })
    .from(timeEntries)
    .where(and(eq(timeEntries.assistantId, worker.id), inArray(timeEntries.workedOn, days)))
    .groupBy(timeEntries.workedOn);
  for (const { day, minutes, entries } of totals) {
    if (minutes > DAY_MINUTES) {
      throw badInput({ [field]: `${formatDay(day)} would have more than 24 hours` });
    }
    if (entries > timeLimits.entriesADay) {
      throw badInput({ [field]: `A day can have at most ${timeLimits.entriesADay} entries` });
    }
  }
}

/**
 * An entry that an admin adds shows the admin's name. A deletion leaves no entry, so the assistant
 * is notified.
 */
export async function notifyOfRemoval(ctx: StaffCtx, worker: Worker, workedOn: string) {
  if (!may(ctx.actor, "hours")) return;
  await audit(ctx, { action: "hours.entry_deleted", subjectId: worker.id, details: { workedOn } });
  await notifyUser(ctx, worker.userId, {
    type: "hours_adjusted",
    title: `${ctx.actor.name} deleted your time entry for ${formatDay(workedOn)}`,
    message: "It had not been approved yet.",
    link: myWeekPath(workedOn),
  });
}

/** Adds time that awaits approval. The caller has locked the assistant and checked the work. */
export async function recordTime(
  ctx: StaffCtx,
  worker: Worker,
  /** An entry that is made again keeps its id, so that a form which is open on it can still save. */
  entry: Work & When & { keptId?: string },
  field?: string,
) {
  const { clientId, taskId, note, isTraining } = entry;
  const rows = rowsFor(entry, worker.zones, entry.keptId);
  if (rows.length === 0) return rows;
  if ("startsAt" in entry) await refuseOverlap(ctx, worker, entry);

  await ctx.db.insert(timeEntries).values(
    rows.map((row) => ({
      ...row,
      clientId,
      taskId,
      note,
      isTraining,
      assistantId: worker.id,
      kind: "logged" as const,
      enteredById: may(ctx.actor, "hours") ? ctx.actor.userId : null,
      createdAt: ctx.clock.now(),
    })),
  );
  const days = rows.map(({ workedOn }) => workedOn);
  await refuseOverfullDays(ctx, worker, days, field);
  await markWeeksChanged(ctx, worker, days);
  return rows;
}
