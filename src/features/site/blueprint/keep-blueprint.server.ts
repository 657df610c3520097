import { and, desc, eq } from "drizzle-orm";
import { isInStage } from "~/features/clients/scopes.server";
import { clients } from "~/features/clients/tables.server";
import type { Ctx } from "~/platform/context.server";
import { blueprints } from "../tables.server";
import { type TaskId, taskIds } from "./tasks";

const isStillDeciding = isInStage("lead", "assessment_scheduled", "assessment_completed");

/**
 * Anyone can type any address into a public form. So only ids from our own list are kept, they
 * replace nothing, and a client who has signed on gets no more of them.
 */
export async function keepBlueprint(ctx: Ctx, clientId: string, chosen: string[]): Promise<void> {
  const known = [...new Set(chosen)].flatMap((one) => taskIds.filter((id) => id === one));
  if (known.length === 0) return;
  if ((await ctx.db.$count(clients, and(eq(clients.id, clientId), isStillDeciding))) === 0) return;
  await ctx.db.insert(blueprints).values({ clientId, taskIds: known, savedAt: ctx.clock.now() });
}

/** The tasks of the client's blueprints, those of the latest first. */
export async function blueprintTasksOf(ctx: Ctx, clientId: string): Promise<TaskId[]> {
  const rows = await ctx.db
    .select({ taskIds: blueprints.taskIds })
    .from(blueprints)
    .where(eq(blueprints.clientId, clientId))
    .orderBy(desc(blueprints.savedAt));
  return [...new Set(rows.flatMap((row) => row.taskIds))];
}
