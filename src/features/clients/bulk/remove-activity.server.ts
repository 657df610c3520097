import { eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { activities } from "../tables.server";

/** Takes off her timeline what an import put there, when the import is undone. */
export async function removeActivity(ctx: Ctx, id: number): Promise<void> {
  await ctx.db.delete(activities).where(eq(activities.id, id));
}
