import { and, lt } from "drizzle-orm";
import { runningAgreementOf } from "~/features/agreements/scopes.server";
import { agreements } from "~/features/agreements/tables.server";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { isActivePlacement } from "../scopes.server";
import { placements } from "../tables.server";
import { close } from "./close-placement.server";
import { lockTeam, lockTeamOf, settleEnds } from "./lock-team.server";

/** The last day of the client's agreement, if one is set. */
export async function lastDayOfService(ctx: Ctx, clientId: string): Promise<string | null> {
  const [running] = await ctx.db
    .select({ endsOn: agreements.endsOn })
    .from(agreements)
    .where(runningAgreementOf(clientId));
  return running?.endsOn ?? null;
}

/** Ends it now, or calls it off if it has not begun. Another assistant of the client becomes lead. */
export function endPlacement(ctx: Ctx, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const placement = await lockTeamOf(ctx, id);
    const { clientId } = placement;
    await close(ctx, placement);
    // The assistant who was to be replaced stays.
    if (placement.replacesId)
      await settleEnds(ctx, clientId, await lastDayOfService(ctx, clientId));
  });
}

/**
 * Makes `lastDay` the last day of all the client's placements, and cancels those that would begin after
 * it. Until that day has passed, another date moves it and null takes it back.
 */
export function endPlacementsOn(ctx: Ctx, clientId: string, lastDay: string | null): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { team } = await lockTeam(ctx, clientId);
    const tooLate = team.filter(({ startsOn }) => lastDay && startsOn > lastDay);
    // A cover goes first, or it would be called off again with the placement that it covers.
    tooLate.sort((a, b) => Number(!a.coversId) - Number(!b.coversId));
    for (const placement of tooLate) await close(ctx, placement);
    await settleEnds(ctx, clientId, lastDay);
    await lockTeam(ctx, clientId);
  });
}

export async function closeFinishedPlacements(ctx: Ctx): Promise<void> {
  const due = await ctx.db
    .selectDistinct({ clientId: placements.clientId })
    .from(placements)
    .where(and(isActivePlacement, lt(placements.endsOn, await agencyToday(ctx))));
  for (const { clientId } of due) await inTransaction(ctx, (ctx) => lockTeam(ctx, clientId));
}
