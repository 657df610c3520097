import { and, eq, not } from "drizzle-orm";
import { hasPassword, isStaff } from "~/features/accounts/scopes.server";
import { users } from "~/features/accounts/tables.server";
import type { Ctx } from "~/platform/context.server";
import { assistants } from "../tables.server";

/** Which account has which assistant record. A former assistant who became an admin keeps the record. */
export function listAssistantRecords(ctx: Ctx, userId?: string) {
  return ctx.db
    .select({ id: assistants.id, userId: assistants.userId, status: assistants.status })
    .from(assistants)
    .where(userId ? eq(assistants.userId, userId) : undefined);
}

/** The record of whoever had this address as an assistant and is no longer on the staff. */
export async function findFormerAssistant(ctx: Ctx, email: string) {
  const [former] = await ctx.db
    .select({ id: assistants.id, name: users.name, hasPassword })
    .from(assistants)
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(and(eq(users.email, email), not(isStaff)));
  return former ?? null;
}

/** For a member of staff who already has an account. */
export async function addAssistantRecord(ctx: Ctx, userId: string): Promise<void> {
  await ctx.db.insert(assistants).values({ userId, createdAt: ctx.clock.now() });
}
