import { eq } from "drizzle-orm";
import { vaProcedure } from "~/platform/api/procedures.server";
import type { StaffCtx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { assistants } from "./tables.server";

/** The signed-in VA's own record. An account that has none is given a blank one. */
export async function requireMyAssistant(ctx: StaffCtx): Promise<{ id: string }> {
  const { userId, role } = ctx.actor;
  if (role !== "va") throw new Error("Only assistants can do this.");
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

/** A procedure for assistants. `context.assistantId` is the signed-in assistant's id. */
export const assistantProcedure = vaProcedure.use(async ({ next, context }) =>
  next({ context: { assistantId: (await requireMyAssistant(context)).id } }),
);
