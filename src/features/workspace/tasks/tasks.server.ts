import { and, asc, desc, eq, exists, isNotNull, isNull, or } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { users } from "~/features/accounts/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import { clients } from "~/features/clients/tables.server";
import { notifyUser } from "~/features/notifications/index.server";
import {
  currentPlacementsOf,
  requireClientAccess,
  type SharerCtx,
} from "~/features/placements/index.server";
import { myClientPath } from "~/features/placements/model";
import { isCurrentOn } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow, onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { applyEdit } from "~/platform/edits";
import { badInput, DomainError } from "~/platform/errors";
import type { Edit } from "~/platform/same-value";
import { workLimits } from "../model";
import { isOpenTask } from "../scopes.server";
import { tasks } from "../tables.server";
import { staffTaskFormValues, taskFormValues } from "./form-values";
import { staffTaskSchema, taskSchema } from "./schemas";

const NO_SUCH_TASK = "Task not found";
const DONE_SHOWN = 20;

const soonestFirst = [asc(tasks.dueOn), asc(tasks.createdAt), asc(tasks.id)];

function selectTasks(ctx: Ctx) {
  const { id, clientId, assistantId, title, details, dueOn, completedAt } = tasks;
  const client = { firstName: clients.firstName, lastName: clients.lastName };
  const owner = { assistantId, assistantName: users.name };
  return ctx.db
    .select({ id, title, details, dueOn, completedAt, clientId, client, ...owner })
    .from(tasks)
    .innerJoin(clients, eq(clients.id, clientId))
    .leftJoin(assistants, eq(assistants.id, assistantId))
    .leftJoin(users, eq(users.id, assistants.userId));
}

const covered = alias(placements, "covered");

async function listCurrentAssistants(ctx: Ctx, clientId: string) {
  const rows = await ctx.db
    .select({
      id: assistants.id,
      userId: users.id,
      name: users.name,
      coveredId: covered.assistantId,
    })
    .from(placements)
    .innerJoin(assistants, eq(assistants.id, placements.assistantId))
    .innerJoin(users, eq(users.id, assistants.userId))
    .leftJoin(covered, eq(covered.id, placements.coversId))
    .where(and(eq(placements.clientId, clientId), isCurrentOn(await agencyToday(ctx))))
    .orderBy(desc(placements.isLead));
  // A client's second assistant may also be standing in for the first.
  return [...new Map(rows.map((row) => [row.id, row])).values()].map(({ id, userId, name }) => ({
    ...{ id, userId, name },
    coveredIds: rows.flatMap((row) => (row.id === id && row.coveredId) || []),
  }));
}

/** A client's open tasks, those done most recently, and the assistants who can be given one. */
export async function listTasks(ctx: SharerCtx, clientId: string) {
  await requireClientAccess(ctx, clientId);
  const ofClient = eq(tasks.clientId, clientId);
  return {
    open: await selectTasks(ctx)
      .where(and(ofClient, isOpenTask))
      .orderBy(...soonestFirst),
    done: await selectTasks(ctx)
      .where(and(ofClient, isNotNull(tasks.completedAt)))
      .orderBy(desc(tasks.completedAt), asc(tasks.id))
      .limit(DONE_SHOWN),
    team: await listCurrentAssistants(ctx, clientId),
  };
}

/**
 * Lists, across the assistant's clients, their own tasks, unassigned tasks, and those of anyone
 * they stand in for.
 */
export async function listMyTasks(ctx: Ctx, assistantId: string) {
  const isMine = ctx.db
    .select({ id: placements.id })
    .from(placements)
    .leftJoin(covered, eq(covered.id, placements.coversId))
    .where(
      and(
        await currentPlacementsOf(ctx, assistantId),
        eq(placements.clientId, tasks.clientId),
        or(
          isNull(tasks.assistantId),
          eq(tasks.assistantId, assistantId),
          eq(tasks.assistantId, covered.assistantId),
        ),
      ),
    );
  return selectTasks(ctx)
    .where(and(isOpenTask, exists(isMine)))
    .orderBy(...soonestFirst);
}

type TaskFields = Pick<typeof tasks.$inferInsert, "title" | "details" | "dueOn" | "assistantId">;

/** Notifies whoever should do the task, and anyone who stands in for them, unless they wrote it. */
async function handOut(ctx: SharerCtx, clientId: string, { assistantId, title }: TaskFields) {
  const team = await listCurrentAssistants(ctx, clientId);
  const doers = team.filter(
    ({ id, coveredIds }) => !assistantId || id === assistantId || coveredIds.includes(assistantId),
  );
  if (assistantId && doers.length === 0) {
    throw badInput({ assistantId: "Choose one of this client’s assistants" });
  }
  for (const { userId } of doers.filter(({ userId }) => userId !== ctx.actor?.userId)) {
    const link = myClientPath(clientId);
    const notice = { type: "new_task", title: "New task", message: title, link, clientId };
    await notifyUser(ctx, userId, notice);
  }
}

export function addTask(ctx: SharerCtx, clientId: string, task: TaskFields) {
  return inTransaction(ctx, async (ctx) => {
    await requireClientAccess(ctx, clientId);
    const open = await ctx.db.$count(tasks, and(eq(tasks.clientId, clientId), isOpenTask));
    if (open >= workLimits.openTasks) {
      throw new DomainError(
        "CONFLICT",
        `A client can have at most ${workLimits.openTasks} open tasks.`,
      );
    }
    await handOut(ctx, clientId, task);
    return onlyRow(
      await ctx.db
        .insert(tasks)
        .values({ ...task, clientId, createdAt: ctx.clock.now() })
        .returning({ id: tasks.id }),
    );
  });
}

/** Locks a task that the actor may change. */
async function lockTask(ctx: SharerCtx, id: string) {
  const task = foundRow(
    await ctx.db.select().from(tasks).where(eq(tasks.id, id)).for("update"),
    NO_SUCH_TASK,
  );
  const { myId } = await requireClientAccess(ctx, task.clientId, NO_SUCH_TASK);
  return { task, myId };
}

export function editTask(ctx: SharerCtx, id: string, edit: Edit): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { task } = await lockTask(ctx, id);
    // Only staff choose who does a task.
    const fields: TaskFields = ctx.actor
      ? applyEdit(staffTaskSchema, staffTaskFormValues(task), edit)
      : applyEdit(taskSchema, taskFormValues(task), edit);
    // A finished task stays to the credit of whoever finished it.
    const assistantId = task.completedAt ? task.assistantId : fields.assistantId;
    if (assistantId && assistantId !== task.assistantId) await handOut(ctx, task.clientId, fields);
    await ctx.db
      .update(tasks)
      .set({ ...fields, assistantId })
      .where(eq(tasks.id, id));
  });
}

/** The assistant who finishes a task is credited with it. */
export function setTaskDone(ctx: SharerCtx, id: string, isDone: boolean): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { task, myId } = await lockTask(ctx, id);
    if (isDone === Boolean(task.completedAt)) return;
    // Reopened after its assistant has left, it would be on no one's list.
    const currentAssistant = (await listCurrentAssistants(ctx, task.clientId)).find(
      ({ id }) => id === task.assistantId,
    );
    const change = isDone
      ? { completedAt: ctx.clock.now(), assistantId: myId ?? task.assistantId }
      : { completedAt: null, assistantId: currentAssistant?.id ?? null };
    await ctx.db.update(tasks).set(change).where(eq(tasks.id, id));
  });
}

export function deleteTask(ctx: SharerCtx, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await lockTask(ctx, id);
    await ctx.db.delete(tasks).where(eq(tasks.id, id));
  });
}
