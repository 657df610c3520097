import { and, eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { isOpenTask } from "../scopes.server";
import { repeats, tasks } from "../tables.server";

/** With no successor, the open and repeating tasks are for any of the client's assistants. */
export async function handOverTasks(
  ctx: Ctx,
  { clientId, assistantId }: { clientId: string; assistantId: string },
  successorId: string | null,
): Promise<void> {
  await ctx.db
    .update(tasks)
    .set({ assistantId: successorId })
    .where(and(eq(tasks.clientId, clientId), eq(tasks.assistantId, assistantId), isOpenTask));
  await ctx.db
    .update(repeats)
    .set({ assistantId: successorId })
    .where(and(eq(repeats.clientId, clientId), eq(repeats.assistantId, assistantId)));
}
