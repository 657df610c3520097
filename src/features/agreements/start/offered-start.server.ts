import { and, eq, min } from "drizzle-orm";
import { isOnTeam, placementLastsUntil } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import type { Ctx } from "~/platform/context.server";
import { laterOf } from "~/platform/time/dates";
import type { Agreement } from "../load-agreements.server";
import { startFor } from "./write-start.server";

/** How the offer would start if the client accepted it today. */
export async function offeredStartOf(ctx: Ctx, offer: Agreement, today: string) {
  const startsOn = laterOf(offer.startsOn, today);
  if (!offer.earliestStartOn) return { startsOn, isWaiting: false, earliestStartOn: null };
  const [team] = await ctx.db
    .select({ firstDay: min(placements.startsOn) })
    .from(placements)
    .where(and(eq(placements.clientId, offer.clientId), isOnTeam, placementLastsUntil(startsOn)));
  const start = startFor({ ...offer, earliestStartOn: startsOn }, team?.firstDay ?? null);
  return { ...start, earliestStartOn: startsOn };
}
