import { sql } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";

/**
 * Changes to training take turns. Otherwise two passes at once, or a pass and a change to what is
 * required, would each miss the other and leave someone finished but uncertified.
 */
export function withTrainingLock<C extends Ctx, T>(
  ctx: C,
  work: (ctx: C) => Promise<T>,
): Promise<T> {
  return inTransaction(ctx, async (ctx) => {
    await ctx.db.execute(sql`select pg_advisory_xact_lock(hashtext('alongside.training'))`);
    return work(ctx);
  });
}
