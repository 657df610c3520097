import { and, eq } from "drizzle-orm";
import { Temporal } from "temporal-polyfill";
import type { z } from "zod";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow, onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { applyEdit } from "~/platform/edits";
import { badInput, DomainError } from "~/platform/errors";
import type { Edit } from "~/platform/same-value";
import { listOf } from "~/platform/text-rules";
import { addDays } from "~/platform/time/dates";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { dateIn } from "~/platform/time/format";
import { loadContenders } from "../ranking/contenders.server";
import { barOf } from "../ranking/rank";
import { isStandingTestTask } from "../scopes.server";
import { lockSearch, record } from "../search/lock-search.server";
import { testTasks } from "../tables.server";
import { taskFormValues } from "./form-values";
import { testLimits } from "./model";
import { lockTestTask, type TestTask, writeTestTask } from "./queries.server";
import { type sendingSchema, taskSchema } from "./schemas";
import { tellCandidate } from "./tell-candidate.server";

type Deadline = { dueOn: string; dueTime: string };

/** The reminder goes a day before the deadline, or halfway there if it is under two days away. */
async function scheduleFor(ctx: Ctx, { dueOn, dueTime }: Deadline) {
  const { timeZone } = await getAgency(ctx);
  const now = ctx.clock.now();
  const dueAt = new Date(
    Temporal.PlainDateTime.from(`${dueOn}T${dueTime}`).toZonedDateTime(timeZone).epochMilliseconds,
  );
  if (dueAt <= now || dueOn > addDays(dateIn(now, timeZone), testLimits.daysAhead)) {
    throw badInput({ dueOn: `Choose a deadline within the next ${testLimits.daysAhead} days` });
  }
  const leftMs = dueAt.getTime() - now.getTime();
  return { dueAt, remindsAt: addMs(dueAt, -Math.min(DAY_MS, Math.round(leftMs / 2))) };
}

/** Sends the task to every one of the candidates, or to none. */
export function sendTestTask(ctx: Ctx, sending: z.output<typeof sendingSchema>): Promise<void> {
  const { clientId, brief } = sending;
  return inTransaction(ctx, async (ctx) => {
    const { search } = await lockSearch(ctx, clientId);
    const schedule = await scheduleFor(ctx, sending);
    const everyone = await loadContenders(ctx, search);
    const names = [];
    for (const assistantId of sending.assistantIds) {
      const candidate = foundRow(
        everyone.filter(({ id }) => id === assistantId),
        "VA not found",
      );
      const isTheirs = and(
        eq(testTasks.searchId, search.id),
        eq(testTasks.assistantId, assistantId),
      );
      const isTested = (await ctx.db.$count(testTasks, and(isTheirs, isStandingTestTask))) > 0;
      const bar = isTested ? "already has one in this search" : barOf(candidate)?.toLowerCase();
      if (bar)
        throw badInput({ assistantIds: `${candidate.name} cannot be sent a test task: ${bar}.` });
      const task = { ...schedule, brief, assistantId, searchId: search.id, setAt: ctx.clock.now() };
      await tellCandidate(
        ctx,
        onlyRow(await ctx.db.insert(testTasks).values(task).returning()),
        "sent",
      );
      names.push(candidate.name);
    }
    await record(ctx, clientId, `Sent a test task to ${listOf(names)}`);
  });
}

function refuseSettled({ state, name }: TestTask) {
  if (state === "withdrawn") throw new DomainError("CONFLICT", "This test task was withdrawn.");
  if (state === "scored") {
    throw new DomainError("CONFLICT", `${name}’s test task is scored. Clear the score first.`);
  }
}

/** A test that was only the owner's record is sent by giving it a deadline. */
export function editTestTask(ctx: Ctx, id: string, edit: Edit): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const before = await lockTestTask(ctx, id);
    refuseSettled(before);
    const saved = taskFormValues(before, (await getAgency(ctx)).timeZone);
    const { brief, ...deadline } = applyEdit(taskSchema, saved, edit);
    const isMoved = deadline.dueOn !== saved.dueOn || deadline.dueTime !== saved.dueTime;
    if (!isMoved && brief === before.brief) return;

    const changes = { brief, ...(isMoved && (await scheduleFor(ctx, deadline))) };
    await writeTestTask(ctx, id, changes);
    await tellCandidate(ctx, { ...before, ...changes }, before.dueAt ? "changed" : "sent");
    const { clientId, name, dueAt } = before;
    await record(
      ctx,
      clientId,
      dueAt ? `Changed ${name}’s test task` : `Sent a test task to ${name}`,
    );
  });
}

export function withdrawTestTask(ctx: Ctx, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const task = await lockTestTask(ctx, id);
    if (task.state === "withdrawn") return;
    refuseSettled(task);
    await writeTestTask(ctx, id, { withdrawnAt: ctx.clock.now() });
    await tellCandidate(ctx, task, "withdrawn");
    await record(ctx, task.clientId, `Withdrew ${task.name}’s test task`);
  });
}
