import { eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { assistants } from "../tables.server";

/** Which account has which assistant record. A former assistant who became an admin keeps the record. */
export function listAssistantRecords(ctx: Ctx, userId?: string) {
  return ctx.db
    .select({ id: assistants.id, userId: assistants.userId, status: assistants.status })
    .from(assistants)
    .where(userId ? eq(assistants.userId, userId) : undefined);
}

/** For a member of staff who already has an account. */
export async function addAssistantRecord(ctx: Ctx, userId: string): Promise<void> {
  await ctx.db.insert(assistants).values({ userId, createdAt: ctx.clock.now() });
}
