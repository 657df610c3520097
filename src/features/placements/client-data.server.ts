import { and, eq, isNull, sql } from "drizzle-orm";
import { agencyToday } from "~/features/settings/index.server";
import { type ClientDataRule, followsClient } from "~/platform/client-data.server";
import type { Ctx } from "~/platform/context.server";
import { checkIns } from "./check-ins/tables.server";
import { covers } from "./cover/tables.server";
import { isOpenPlacement } from "./scopes.server";
import { placements, ratings } from "./tables.server";

/** The surviving client's lead stays lead. An assistant who worked for both keeps the hours of both. */
export async function mergePlacements(ctx: Ctx, fromId: string, intoId: string): Promise<void> {
  const openOf = (clientId: string) =>
    ctx.db
      .select()
      .from(placements)
      .where(and(eq(placements.clientId, clientId), isOpenPlacement, isNull(placements.coversId)));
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

export const placementsRules: ClientDataRule[] = [
  {
    ...followsClient(checkIns),
    exported: (asked) => asked.map(({ asked_at, rating_id }) => ({ asked_at, rating_id })),
  },
  followsClient(covers),
  followsClient(ratings),
  { ...followsClient(placements), merge: mergePlacements },
];
