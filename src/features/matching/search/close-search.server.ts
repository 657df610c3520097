import { and, eq, inArray } from "drizzle-orm";
import { lockClients, logActivity } from "~/features/clients/index.server";
import { releaseHolds } from "~/features/placements/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { openSearchStatuses } from "../model";
import { searches } from "../tables.server";

/** Calls off her open search, if she has one, and frees the hours that it held. */
export function closeSearchOf(ctx: Ctx, clientId: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await lockClients(ctx, [clientId]);
    const [closed] = await ctx.db
      .update(searches)
      .set({ status: "cancelled", holdsUntil: null, closedAt: ctx.clock.now() })
      .where(and(eq(searches.clientId, clientId), inArray(searches.status, openSearchStatuses)))
      .returning();
    if (!closed) return;
    await releaseHolds(ctx, clientId);
    await logActivity(ctx, { clientId, type: "other", description: "The search was called off" });
  });
}
