import { eq } from "drizzle-orm";
import { removeVaAccount } from "~/features/accounts/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { assistants, payRates } from "../tables.server";
import { lockAssistant } from "./queries.server";

/** Takes back `addAssistant`. The database refuses once she has any history. */
export function removeAssistant(ctx: Ctx, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { userId } = await lockAssistant(ctx, id);
    await ctx.db.delete(payRates).where(eq(payRates.assistantId, id));
    await ctx.db.delete(assistants).where(eq(assistants.id, id));
    await removeVaAccount(ctx, userId);
  });
}
