import { eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import type { timeEntries, timers } from "../tables.server";

/** The minutes stay, because they are the assistant's pay. Whatever speaks of the client goes. */
export function forgetClientIn(table: typeof timeEntries | typeof timers) {
  return (ctx: Ctx, clientId: string) =>
    ctx.db
      .update(table)
      .set({ clientId: null, taskId: null, note: "" })
      .where(eq(table.clientId, clientId));
}
