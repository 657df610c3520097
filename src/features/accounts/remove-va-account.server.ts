import { and, eq } from "drizzle-orm";
import { audit } from "~/platform/audit.server";
import type { Ctx } from "~/platform/context.server";
import { users } from "./tables.server";

/** For an account that was opened by mistake and never used. Any other is closed instead. */
export async function removeVaAccount(ctx: Ctx, userId: string): Promise<void> {
  await ctx.db.delete(users).where(and(eq(users.id, userId), eq(users.role, "va")));
  await audit(ctx, { action: "account.removed", subjectId: userId });
}
