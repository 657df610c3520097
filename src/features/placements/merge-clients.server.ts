import { and, eq, isNull, ne, sql } from "drizzle-orm";
import { agencyToday } from "~/features/assistants/index.server";
import type { Ctx } from "~/platform/context.server";
import { handbooks, placements } from "./tables.server";

/** The client who remains keeps her lead. An assistant who worked for both keeps all her hours. */
export async function mergePlacements(ctx: Ctx, fromId: string, intoId: string): Promise<void> {
  const openOf = (clientId: string) =>
    ctx.db
      .select()
      .from(placements)
      .where(
        and(
          eq(placements.clientId, clientId),
          ne(placements.status, "ended"),
          isNull(placements.coversId),
        ),
      );
  const kept = await openOf(intoId);

  for (const moving of await openOf(fromId)) {
    const twin = kept.find(({ assistantId }) => assistantId === moving.assistantId);
    const isMoving = eq(placements.id, moving.id);
    if (twin) {
      await ctx.db
        .update(placements)
        .set({ hoursPerWeek: twin.hoursPerWeek + moving.hoursPerWeek })
        .where(eq(placements.id, twin.id));
      const today = await agencyToday(ctx);
      await ctx.db
        .update(placements)
        .set({ status: "ended", endsOn: sql`greatest(${placements.startsOn}, ${today})` })
        .where(isMoving);
    } else if (kept.some(({ isLead }) => isLead)) {
      await ctx.db.update(placements).set({ isLead: false }).where(isMoving);
    }
  }
  await ctx.db.update(placements).set({ clientId: intoId }).where(eq(placements.clientId, fromId));
}

/** Both texts are kept, one after the other. */
export async function mergeHandbooks(ctx: Ctx, fromId: string, intoId: string): Promise<void> {
  const [moving] = await ctx.db.delete(handbooks).where(eq(handbooks.clientId, fromId)).returning();
  if (!moving) return;
  const [kept] = await ctx.db.select().from(handbooks).where(eq(handbooks.clientId, intoId));
  const joined = (part: "goals" | "body") =>
    [...new Set([kept?.[part], moving[part]])].filter(Boolean).join("\n\n");

  const merged = {
    goals: joined("goals"),
    body: joined("body"),
    updatedAt: ctx.clock.now(),
  };
  await ctx.db
    .insert(handbooks)
    .values({ ...moving, ...merged, clientId: intoId })
    .onConflictDoUpdate({ target: handbooks.clientId, set: merged });
}
