import { releaseHolds } from "~/features/placements/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { retireNews } from "../news.server";
import { lockStanding, record, writeSearch } from "./lock-search.server";

/** Cancels the client's open search, if there is one, and frees the hours that it held. */
export function closeSearchOf(ctx: Ctx, clientId: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { search } = await lockStanding(ctx, clientId);
    if (!search) return;
    const closedAt = ctx.clock.now();
    await writeSearch(ctx, search, { status: "cancelled", holdsUntil: null, closedAt });
    await releaseHolds(ctx, clientId);
    await retireNews(ctx, clientId);
    await record(ctx, clientId, "The search was canceled");
  });
}
