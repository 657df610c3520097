import { desc, eq, ne, sum } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import { openTask } from "~/features/workspace/index.server";
import type { StaffCtx } from "~/platform/context.server";
import { timeEntries } from "../tables.server";

/** Each assistant's time on each day, the latest first, for anyone who may open the task. */
export async function listTimeOnTask(ctx: StaffCtx, taskId: string) {
  const { task } = await openTask(ctx, taskId);
  const { workedOn, assistantId } = timeEntries;
  const minutes = sum(timeEntries.minutes).mapWith(Number);
  return ctx.db
    .select({ workedOn, assistantId, assistantName: users.name, minutes })
    .from(timeEntries)
    .innerJoin(assistants, eq(assistants.id, assistantId))
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(eq(timeEntries.taskId, task.id))
    .groupBy(workedOn, assistantId, users.name)
    .having(ne(minutes, 0))
    .orderBy(desc(workedOn), users.name);
}
