import { and, eq, gt, isNull, lte, not, or, type SQL } from "drizzle-orm";
import { isOnRoster } from "~/features/assistants/scopes.server";
import { lockClients } from "~/features/clients/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { isOpenSearch, isOpenTestTask, isUnsettledTestTask } from "../scopes.server";
import { searches, testTasks } from "../tables.server";
import { findTestTasks, type TestTask, writeTestTask } from "./queries.server";
import { tellCandidate } from "./tell-candidate.server";

/** Checks each task again under its lock, since the candidate or an admin may have just acted. */
async function forEachTask(
  ctx: Ctx,
  condition: SQL | undefined,
  act: (ctx: Ctx, task: TestTask) => Promise<void>,
) {
  for (const { id, clientId } of await findTestTasks(ctx, condition)) {
    await inTransaction(ctx, async (ctx) => {
      await lockClients(ctx, [clientId]);
      const [task] = await findTestTasks(ctx, and(eq(testTasks.id, id), condition));
      if (task) await act(ctx, task);
    });
  }
}

async function withdraw(ctx: Ctx, task: TestTask) {
  await writeTestTask(ctx, task.id, { withdrawnAt: ctx.clock.now() });
  await tellCandidate(ctx, task, "withdrawn");
}

async function remind(ctx: Ctx, task: TestTask) {
  await writeTestTask(ctx, task.id, { remindsAt: null });
  await tellCandidate(ctx, task, "reminder");
}

/** Withdraws the tasks of searches that have ended, however they ended, and sends reminders. */
export async function followTestTasks(ctx: Ctx): Promise<void> {
  const now = ctx.clock.now();
  const isUnanswered = isNull(testTasks.answeredAt);
  const isMoot = or(not(isOpenSearch), and(isUnanswered, not(isOnRoster)));
  await forEachTask(ctx, and(isUnsettledTestTask, isMoot), withdraw);
  const isDueSoon = and(lte(testTasks.remindsAt, now), gt(testTasks.dueAt, now));
  await forEachTask(ctx, and(isOpenTestTask, isUnanswered, isDueSoon), remind);
}

/** For a client who is about to be erased, whose tasks the job would never find. */
export function withdrawTestTasksOf(ctx: Ctx, clientId: string): Promise<void> {
  return forEachTask(ctx, and(isUnsettledTestTask, eq(searches.clientId, clientId)), withdraw);
}
