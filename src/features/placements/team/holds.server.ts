import { and, eq, inArray, not } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { isHeldPlacement, isShelvedPlacement, isStandIn } from "../scopes.server";
import { placements } from "../tables.server";
import { claimHours } from "./capacity.server";
import { lockTeam } from "./settle-team.server";

/** Gives the hours back, of these assistants or of all. A hold leaves nothing behind. */
export async function releaseHolds(ctx: Ctx, clientId: string, assistantIds?: string[]) {
  return ctx.db
    .delete(placements)
    .where(
      and(
        eq(placements.clientId, clientId),
        isHeldPlacement,
        assistantIds && inArray(placements.assistantId, assistantIds),
      ),
    )
    .returning({ assistantId: placements.assistantId, hoursPerWeek: placements.hoursPerWeek });
}

/**
 * Releases the assistant's hold for this client, and returns the hours that must still be claimed.
 */
export async function hoursBeyondHold(ctx: Ctx, { clientId, assistantId, hoursPerWeek }: Hold) {
  const [held] = await releaseHolds(ctx, clientId, [assistantId]);
  // Held hours are already reserved, even if the owner had to overbook the assistant to hold them.
  return held && held.hoursPerWeek >= hoursPerWeek ? 0 : hoursPerWeek;
}

type Hold = {
  clientId: string;
  assistantId: string;
  hoursPerWeek: number;
  allowOverbooking?: boolean;
};

/**
 * Reserves an assistant's hours for a client who has not chosen yet. A second hold replaces the
 * first.
 */
export function holdAssistant(ctx: Ctx, hold: Hold): Promise<void> {
  const { clientId, assistantId, hoursPerWeek, allowOverbooking } = hold;
  return inTransaction(ctx, async (ctx) => {
    const { team, today } = await lockTeam(ctx, clientId);
    const own = team.find((one) => one.assistantId === assistantId && !one.coversId);
    if (own)
      throw new DomainError("CONFLICT", `${own.assistantName} already works with this client.`);
    // An assistant has one placement with a client at a time, so a shelved one gives way.
    const ofPair = and(eq(placements.clientId, clientId), eq(placements.assistantId, assistantId));
    await ctx.db.delete(placements).where(and(ofPair, isShelvedPlacement, not(isStandIn)));
    const addedHours = await hoursBeyondHold(ctx, hold);
    await claimHours(ctx, { assistantId, addedHours, from: today, allowOverbooking });
    await ctx.db.insert(placements).values({
      clientId,
      assistantId,
      hoursPerWeek,
      status: "held",
      startsOn: today,
      chosenStartsOn: today,
      hoursSet: [],
      createdAt: ctx.clock.now(),
    });
  });
}
