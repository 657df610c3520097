import { and, eq, gt, isNull } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { withdrawMail } from "~/platform/mail/outbox.server";
import { checkIns } from "./tables.server";

/** Stops asking about this placement, by the emailed link and by any email that has yet to go out. */
export async function closeCheckIns(ctx: Ctx, placementId: string): Promise<void> {
  const now = ctx.clock.now();
  const isUnanswered = and(isNull(checkIns.ratingId), gt(checkIns.closesAt, now));
  const closed = await ctx.db
    .update(checkIns)
    .set({ closesAt: now })
    .where(and(eq(checkIns.placementId, placementId), isUnanswered))
    .returning({ id: checkIns.id });
  const topics = closed.map(({ id }) => `check-in:${id}`);
  if (topics.length > 0) await withdrawMail(ctx, topics);
}
