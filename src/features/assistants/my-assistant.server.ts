import { eq } from "drizzle-orm";
import { proceduresFor, requirePermission } from "~/platform/api/procedures.server";
import type { StaffCtx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { may } from "~/platform/permissions";
import { assistants } from "./tables.server";

/** The signed-in VA's own record. An account that has none is given a blank one. */
export async function requireMyAssistant(ctx: StaffCtx): Promise<{ id: string }> {
  const { userId } = ctx.actor;
  if (!may(ctx.actor, "ownWork")) throw new Error("Only assistants can do this.");
  const find = () =>
    ctx.db.select({ id: assistants.id }).from(assistants).where(eq(assistants.userId, userId));

  const [known] = await find();
  if (known) return known;
  await ctx.db
    .insert(assistants)
    .values({ userId, createdAt: ctx.clock.now() })
    .onConflictDoNothing();
  return onlyRow(await find());
}

/** The procedures for assistants. `context.assistantId` is the signed-in assistant's id. */
export const anyAssistant = proceduresFor(["ownWork"], async (ctx) => {
  const { actor } = requirePermission(ctx, "ownWork");
  return { actor, assistantId: (await requireMyAssistant({ ...ctx, actor })).id };
});
