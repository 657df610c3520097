import { and, between, eq, sql } from "drizzle-orm";
import { audit } from "~/platform/audit.server";
import type { Ctx, StaffCtx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { may } from "~/platform/permissions";
import { notifyAndMailWorker } from "../emails.server";
import { formatDays, myWeekPath, totalMinutes, weekOf, type WeekStatus } from "../model";
import { isPendingTime } from "../scopes.server";
import { timeEntries, timers, timeWeeks } from "../tables.server";
import { lockWorker, type Worker } from "../worker.server";

type WeekKey = { assistantId: string; startsOn: string };

/** A week as the admin saw it. */
type SeenWeek = WeekKey & { version: number };

export const isWeek = ({ assistantId, startsOn }: WeekKey) =>
  and(eq(timeWeeks.assistantId, assistantId), eq(timeWeeks.startsOn, startsOn));

export const isInWeek = ({ assistantId, startsOn }: WeekKey) =>
  and(
    eq(timeEntries.assistantId, assistantId),
    between(timeEntries.workedOn, startsOn, weekOf(startsOn).endsOn),
  );

/** The week of that date, which gets its row here if it has none. */
export async function openWeek(ctx: Ctx, assistantId: string, date: string) {
  const key = { assistantId, startsOn: weekOf(date).startsOn };
  await ctx.db.insert(timeWeeks).values(key).onConflictDoNothing();
  return onlyRow(await ctx.db.select().from(timeWeeks).where(isWeek(key)));
}

function updateWeek(ctx: Ctx, key: WeekKey, changes: Partial<typeof timeWeeks.$inferInsert>) {
  return ctx.db
    .update(timeWeeks)
    .set({ ...changes, version: sql`${timeWeeks.version} + 1` })
    .where(isWeek(key));
}

function statusAfterChange(status: WeekStatus, isByAdmin: boolean): WeekStatus {
  if (status === "open" || status === "returned") return status;
  // An admin's change needs no new submission, but the assistant's own change does.
  return isByAdmin ? "submitted" : "open";
}

/** Call it after any change to the pending time on those days. */
export async function markWeeksChanged(ctx: StaffCtx, worker: Worker, days: string[]) {
  const isByAdmin = may(ctx.actor, "hours");
  for (const monday of new Set(days.map((day) => weekOf(day).startsOn))) {
    const week = await openWeek(ctx, worker.id, monday);
    const rows = await ctx.db
      .select({ approvedAt: timeEntries.approvedAt })
      .from(timeEntries)
      .where(isInWeek(week));
    const isAllApproved = rows.length > 0 && rows.every(({ approvedAt }) => approvedAt);
    const status = isAllApproved ? "approved" : statusAfterChange(week.status, isByAdmin);
    await updateWeek(ctx, week, { status });
  }
}

export function submitWeek(ctx: Ctx, assistantId: string, date: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const worker = await lockWorker(ctx, assistantId);
    const { startsOn, endsOn } = weekOf(date);
    if (startsOn > worker.today)
      throw new DomainError("CONFLICT", "That week has not started yet.");
    const isRunning = await ctx.db.$count(timers, eq(timers.assistantId, assistantId));
    if (isRunning && endsOn >= worker.today) {
      throw new DomainError(
        "CONFLICT",
        "Stop your timer first, so that its time is included in this week.",
      );
    }
    const week = await openWeek(ctx, assistantId, date);
    if (week.status === "submitted" || week.status === "approved") return;
    await updateWeek(ctx, week, { status: "submitted", submittedAt: ctx.clock.now() });
  });
}

const decision = (ctx: StaffCtx) => ({ decidedAt: ctx.clock.now(), decidedById: ctx.actor.userId });

/**
 * A week that has changed since the admin saw it is skipped, so that the admin can review it again.
 */
export function approveWeeks(ctx: StaffCtx, weeks: SeenWeek[]) {
  // In one order, so that two admins cannot each hold an assistant whom the other waits for.
  const inOrder = weeks.toSorted((a, b) => a.assistantId.localeCompare(b.assistantId));
  return inTransaction(ctx, async (ctx) => {
    let approved = 0;
    for (const seen of inOrder) {
      await lockWorker(ctx, seen.assistantId);
      const week = await openWeek(ctx, seen.assistantId, seen.startsOn);
      if (week.version !== seen.version || week.status === "approved") continue;

      const rows = await ctx.db
        .update(timeEntries)
        .set({ approvedAt: ctx.clock.now() })
        .where(and(isInWeek(week), isPendingTime))
        .returning({ minutes: timeEntries.minutes });
      await updateWeek(ctx, week, { status: "approved", comment: null, ...decision(ctx) });
      await audit(ctx, {
        action: "hours.week_approved",
        subjectId: week.assistantId,
        details: { startsOn: week.startsOn, minutes: totalMinutes(rows) },
      });
      approved += 1;
    }
    return { approved, changed: weeks.length - approved };
  });
}

export function returnWeek(ctx: StaffCtx, { comment, ...key }: WeekKey & { comment: string }) {
  return inTransaction(ctx, async (ctx) => {
    const worker = await lockWorker(ctx, key.assistantId);
    const week = await openWeek(ctx, worker.id, key.startsOn);
    if (week.status !== "submitted") {
      throw new DomainError("CONFLICT", "This week is no longer awaiting approval.");
    }
    await updateWeek(ctx, week, { status: "returned", comment, ...decision(ctx) });
    await notifyAndMailWorker(ctx, worker, {
      type: "week_returned",
      title: "Your timesheet needs changes",
      message: `${ctx.actor.name} returned ${formatDays(weekOf(week.startsOn))}: ${comment}`,
      link: myWeekPath(week.startsOn),
    });
  });
}
