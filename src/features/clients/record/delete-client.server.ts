import { eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { clients } from "../tables.server";

/** The last step of a merge or an erasure. The database refuses it while anything refers to her. */
export async function deleteClient(ctx: Ctx, id: string): Promise<void> {
  await ctx.db.delete(clients).where(eq(clients.id, id));
}
