import { and, eq, inArray } from "drizzle-orm";
import { releaseHolds } from "~/features/placements/index.server";
import { isActivePlacement } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import { type ClientDataRule, followsClient } from "~/platform/client-data.server";
import type { Ctx } from "~/platform/context.server";
import { isOpenSearch } from "./scopes.server";
import { searches, testTasks } from "./tables.server";
import { withdrawTestTasksOf } from "./test-tasks/follow-tasks.server";

/** Of two open searches, the one of the client who remains goes on. */
async function mergeSearches(ctx: Ctx, fromId: string, intoId: string): Promise<void> {
  const isOpenFor = (clientId: string) => and(eq(searches.clientId, clientId), isOpenSearch);
  if (await ctx.db.$count(searches, isOpenFor(intoId))) {
    await releaseHolds(ctx, fromId);
    await ctx.db
      .update(searches)
      .set({ status: "cancelled", holdsUntil: null, closedAt: ctx.clock.now() })
      .where(isOpenFor(fromId));
  }
  await ctx.db.update(searches).set({ clientId: intoId }).where(eq(searches.clientId, fromId));

  // An assistant who already works for the client is not also held for that client.
  const working = await ctx.db
    .select({ assistantId: placements.assistantId, coversId: placements.coversId })
    .from(placements)
    .where(and(inArray(placements.clientId, [fromId, intoId]), isActivePlacement));
  const ids = working.filter(({ coversId }) => !coversId).map(({ assistantId }) => assistantId);
  for (const clientId of [fromId, intoId]) await releaseHolds(ctx, clientId, ids);
}

async function eraseSearches(ctx: Ctx, clientId: string): Promise<void> {
  await withdrawTestTasksOf(ctx, clientId);
  await ctx.db.delete(searches).where(eq(searches.clientId, clientId));
}

// Candidates and test tasks go where their search goes, and onboarding steps where their placement goes.
export const matchingRules: ClientDataRule[] = [
  {
    ...followsClient(searches),
    merge: mergeSearches,
    erase: eraseSearches,
    othersWork: [testTasks],
  },
];
