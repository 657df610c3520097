import { and, eq, sql } from "drizzle-orm";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { DomainError } from "~/platform/errors";
import { lockClient } from "../client-access.server";
import { listPlacements } from "../queries.server";
import { isActivePlacement } from "../scopes.server";
import { placements } from "../tables.server";
import { close } from "./close-placement.server";

export const ALREADY_ENDED = "This placement has already ended.";

/**
 * Locks the client, so that the team changes one step at a time, and closes whatever has run out
 * since the last sweep. A client is always locked before any assistant.
 */
export async function lockTeam(ctx: Ctx, clientId: string) {
  const client = await lockClient(ctx, clientId);
  const today = await agencyToday(ctx);
  for (;;) {
    const all = await listPlacements(ctx, { clientId });
    const team = all.filter(({ status }) => status === "active");
    const finished = team.find(({ endsOn }) => endsOn && endsOn < today);
    if (!finished) return { client, today, team };
    await close(ctx, finished);
  }
}

export async function lockTeamOf(ctx: Ctx, placementId: string) {
  const { clientId } = foundRow(
    await ctx.db.select().from(placements).where(eq(placements.id, placementId)),
    "Placement not found",
  );
  const { team } = await lockTeam(ctx, clientId);
  const placement = team.find(({ id }) => id === placementId);
  if (!placement) throw new DomainError("CONFLICT", ALREADY_ENDED);
  return placement;
}

/** Gives each placement its last day: the first of its planned end, its changeover and `lastDay`. */
export async function settleEnds(ctx: Ctx, clientId: string, lastDay: string | null) {
  const eveOfChangeover = sql`(
    select min(next.starts_on) - 1 from ${placements} next
    where next.replaces_id = ${placements.id} and next.status = 'active')`;
  const end = sql`least(${placements.plannedEndsOn}, ${eveOfChangeover}, ${lastDay}::date)`;
  await ctx.db
    .update(placements)
    .set({
      endsOn: sql`case when ${end} < ${placements.startsOn} then ${placements.startsOn} else ${end} end`,
    })
    .where(and(eq(placements.clientId, clientId), isActivePlacement));
}
