import { and, eq } from "drizzle-orm";
import { clients } from "~/features/clients/tables.server";
import { takeUpTask } from "~/features/workspace/index.server";
import { isOpenStatus } from "~/features/workspace/model";
import { tasks } from "~/features/workspace/tables.server";
import type { Ctx, StaffCtx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { applyEdit } from "~/platform/edits";
import { badInput, DomainError } from "~/platform/errors";
import type { Edit } from "~/platform/same-value";
import { earlierOf, laterOf } from "~/platform/time/dates";
import { addMs, MINUTE_MS } from "~/platform/time/durations";
import { dateIn } from "~/platform/time/format";
import { formatHours } from "../duration";
import { recordTime } from "../entries/record-time.server";
import { toWholeMinute } from "../entries/split-span";
import {
  checkWork,
  clientColumns,
  isReadableTask,
  listWork,
  workIdOf,
  workOf,
} from "../entries/work.server";
import { detailsFormValues } from "../form-values";
import { timeLimits, totalMinutes } from "../model";
import { type Details, detailsSchema } from "../schemas";
import { timers } from "../tables.server";
import { getWorker, lockWorker, type Worker } from "../worker.server";

const isTimerOf = (worker: Worker) => eq(timers.assistantId, worker.id);

/** The assistant's date and the agency's at that moment. A placement on either date is enough. */
function daysAt(at: Date, { zones }: Worker) {
  const [assistant, agency] = [dateIn(at, zones.assistant), dateIn(at, zones.agency)];
  return { startsOn: earlierOf(assistant, agency), endsOn: laterOf(assistant, agency) };
}

export async function getTimer(ctx: Ctx, assistantId: string) {
  const worker = await getWorker(ctx, assistantId);
  const now = ctx.clock.now();
  const [row] = await ctx.db
    .select({
      timer: timers,
      client: clientColumns,
      task: { title: tasks.title, status: tasks.status },
    })
    .from(timers)
    .leftJoin(clients, eq(clients.id, timers.clientId))
    .leftJoin(tasks, and(eq(tasks.id, timers.taskId), isReadableTask(worker)))
    .where(isTimerOf(worker));
  return {
    timeZone: worker.zones.assistant,
    choices: await listWork(ctx, worker, daysAt(now, worker)),
    running: row
      ? {
          ...row.timer,
          ...workOf({ client: row.client, isTraining: row.timer.isTraining }),
          taskTitle: row.task?.title ?? null,
          isTaskClosed: row.task !== null && !isOpenStatus(row.task.status),
          // The assistant's computer may have the wrong time, so the browser counts from this.
          elapsedMs: now.getTime() - row.timer.startedAt.getTime(),
        }
      : null,
  };
}

/**
 * Logs the running timer, if there is one. `minutes` is how long the assistant reports having
 * worked.
 */
async function finish(ctx: StaffCtx, worker: Worker, minutes: number | null) {
  const [timer] = await ctx.db.delete(timers).where(isTimerOf(worker)).returning();
  if (!timer) return null;

  const startsAt = toWholeMinute(timer.startedAt);
  const ranMinutes = (toWholeMinute(ctx.clock.now()).getTime() - startsAt.getTime()) / MINUTE_MS;
  if (minutes === null && ranMinutes > timeLimits.timerMinutes) {
    throw new DomainError(
      "CONFLICT",
      `Your timer has run for ${formatHours(ranMinutes)}. Enter how long you worked first.`,
    );
  }
  if (minutes !== null && minutes > ranMinutes) {
    throw badInput({ duration: `The timer has only run for ${formatHours(ranMinutes)}` });
  }
  const endsAt = addMs(startsAt, (minutes ?? ranMinutes) * MINUTE_MS);
  return totalMinutes(await recordTime(ctx, worker, { ...timer, startsAt, endsAt }));
}

/** A timer that is already running is logged first, so switching clients is one step. */
export function startTimer(ctx: StaffCtx, assistantId: string, details: Details) {
  return inTransaction(ctx, async (ctx) => {
    // This comes first because a change of team also locks the client before the assistant.
    if (details.work && details.taskId) await takeUpTask(ctx, details.work, details.taskId);
    const worker = await lockWorker(ctx, assistantId);
    const startedAt = ctx.clock.now();
    const work = await checkWork(ctx, worker, details, daysAt(startedAt, worker));
    const loggedMinutes = await finish(ctx, worker, null);
    await ctx.db.insert(timers).values({ ...work, assistantId, startedAt });
    return { loggedMinutes: loggedMinutes ?? 0 };
  });
}

const notRunning = () => new DomainError("CONFLICT", "Your timer has already been stopped.");

export function describeTimer(ctx: StaffCtx, assistantId: string, edit: Edit) {
  return inTransaction(ctx, async (ctx) => {
    const worker = await lockWorker(ctx, assistantId);
    const [timer] = await ctx.db.select().from(timers).where(isTimerOf(worker));
    if (!timer) throw notRunning();
    const saved = detailsFormValues({ ...timer, work: workIdOf(timer) });
    const details = applyEdit(detailsSchema, saved, edit);
    const work = await checkWork(ctx, worker, details, daysAt(timer.startedAt, worker));
    await ctx.db.update(timers).set(work).where(isTimerOf(worker));
  });
}

type Stop = { duration: number | null; taskId: string | null };

/** With `taskId`, it leaves alone a timer that has since been started for something else. */
export function stopTimer(ctx: StaffCtx, assistantId: string, { duration, taskId }: Stop) {
  return inTransaction(ctx, async (ctx) => {
    const worker = await lockWorker(ctx, assistantId);
    const isForTask = taskId && and(isTimerOf(worker), eq(timers.taskId, taskId));
    if (isForTask && (await ctx.db.$count(timers, isForTask)) === 0) throw notRunning();
    const minutes = await finish(ctx, worker, duration);
    if (minutes === null) throw notRunning();
    return { minutes };
  });
}
