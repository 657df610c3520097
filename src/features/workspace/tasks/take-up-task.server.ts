import { and, eq } from "drizzle-orm";
import type { StaffCtx } from "~/platform/context.server";
import { tasks } from "../tables.server";
import { openTask, threadIn } from "../threads/open-thread.server";
import { moveTask } from "./move-task.server";

/** Work on the client's task begins. A task that is waiting or closed keeps its status. */
export async function takeUpTask(ctx: StaffCtx, clientId: string, id: string): Promise<void> {
  if ((await ctx.db.$count(tasks, and(eq(tasks.id, id), eq(tasks.clientId, clientId)))) === 0)
    return;
  const { task, workspace } = await openTask(ctx, id, { forWriting: true });
  if (task.status === "todo") await moveTask(ctx, { ...threadIn(workspace, task), task }, "doing");
}
