import { and, eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { wasMovedIn } from "./scopes.server";
import { agreements } from "./tables.server";

const isMovedIn = (id: string) => and(eq(agreements.id, id), wasMovedIn);

/** Takes back an agreement that was imported. The caller has seen that nothing rests on it. */
export async function removeAgreement(ctx: Ctx, id: string): Promise<void> {
  await ctx.db.delete(agreements).where(isMovedIn(id));
}
