import { and, eq, inArray } from "drizzle-orm";
import type { SharerCtx } from "~/features/placements/index.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { badInput, DomainError } from "~/platform/errors";
import { addDays } from "~/platform/time/dates";
import { copyFiles } from "../files/attach.server";
import { requireOpen } from "../members.server";
import { workLimits } from "../model";
import { isRunningRepeat } from "../scopes.server";
import { attachments, comments, repeats, tasks } from "../tables.server";
import { openTask, type Task, threadIn } from "../threads/open-thread.server";
import { writeComment } from "../threads/write-comment.server";
import { describeSeries, nextDates, type Series, seriesFrom } from "./rule.server";

export const NO_LATER_DATE = "This gives no date after the first one";

/** With no due date, the first task is due on the rule's first day from today on. */
export function planSeries(rule: string, dueOn: string | null, today: string): Series {
  const fromToday = { rule, startsOn: today, endsOn: null };
  const startsOn = dueOn ?? nextDates(fromToday, addDays(today, -1), 1)[0];
  if (!startsOn || nextDates({ ...fromToday, startsOn }, startsOn, 1).length === 0) {
    throw badInput({ repeat: NO_LATER_DATE });
  }
  return seriesFrom(rule, startsOn);
}

export function briefOf(task: Task | typeof repeats.$inferSelect) {
  const { clientId, assistantId, title, details, priority, kind } = task;
  return { clientId, assistantId, title, details, priority, kind };
}

/**
 * Makes the task the first of a series, which takes its brief and the files that it was added with.
 * A repeat that had stopped is taken up again, so that no date which has a task gets a second one.
 */
export async function beginRepeat(ctx: Ctx, task: Task, series: Series, addedById: string) {
  const isClients = eq(repeats.clientId, task.clientId);
  if ((await ctx.db.$count(repeats, and(isClients, isRunningRepeat))) >= workLimits.repeats) {
    throw new DomainError(
      "CONFLICT",
      `A client can have at most ${workLimits.repeats} repeating tasks.`,
    );
  }
  const { startsOn } = series;
  const [nextOn] = nextDates(series, startsOn, 1);
  const running = { ...briefOf(task), ...series, lastOn: startsOn, nextOn, addedById };
  const { id } = onlyRow(
    await ctx.db
      .insert(repeats)
      .values({ ...running, id: task.repeatId ?? undefined, createdAt: ctx.clock.now() })
      .onConflictDoUpdate({ target: repeats.id, set: running })
      .returning({ id: repeats.id }),
  );
  const isOnFirstDay = and(eq(tasks.repeatId, id), eq(tasks.occursOn, startsOn));
  const occursOn = (await ctx.db.$count(tasks, isOnFirstDay)) > 0 ? task.occursOn : startsOn;
  await ctx.db
    .update(tasks)
    .set({ repeatId: id, occursOn, dueOn: task.dueOn ?? startsOn })
    .where(eq(tasks.id, task.id));
  // A repeat that ran out by itself still has its files.
  await ctx.db.delete(attachments).where(eq(attachments.repeatId, id));
  const opening = ctx.db
    .select({ id: comments.id })
    .from(comments)
    .where(and(eq(comments.threadId, task.id), eq(comments.kind, "added")));
  await copyFiles(ctx, inArray(attachments.commentId, opening), { repeatId: id });
  return { id };
}

/** For a task that does not repeat yet, or whose repeat has stopped. */
export function startRepeat(ctx: SharerCtx, taskId: string, rule: string) {
  return inTransaction(ctx, async (ctx) => {
    const { task, workspace } = await openTask(ctx, taskId, { forWriting: true });
    requireOpen(workspace);
    const isRunning = task.repeatId && and(eq(repeats.id, task.repeatId), isRunningRepeat);
    if (isRunning && (await ctx.db.$count(repeats, isRunning)) > 0) {
      throw new DomainError("CONFLICT", "This task already repeats.");
    }
    const { today } = workspace.client;
    const series = planSeries(rule, task.dueOn, today);
    const { id } = await beginRepeat(ctx, task, series, workspace.me.id);
    // The dates between an old task and today were never asked for.
    if (series.startsOn < today) {
      const [nextOn] = nextDates(series, addDays(today, -1), 1);
      if (!nextOn) throw badInput({ repeat: "This gives no date from today on" });
      await ctx.db.update(repeats).set({ nextOn }).where(eq(repeats.id, id));
    }
    const changes = [{ label: "Repeats", from: null, to: describeSeries(series) }];
    await writeComment(ctx, threadIn(workspace, task), { kind: "changed", changes });
    return { id };
  });
}
