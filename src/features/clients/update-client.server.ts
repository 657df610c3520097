import { eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { changeStage } from "./change-stage.server";
import type { Priority, Stage } from "./model";
import { clients } from "./tables.server";

type Changes = { id: string; stage?: Stage; priority?: Priority };

export function updateClient(ctx: Ctx, { id, stage, priority }: Changes): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    foundRow(
      await ctx.db
        .update(clients)
        .set({ priority, updatedAt: ctx.clock.now() })
        .where(eq(clients.id, id))
        .returning({ id: clients.id }),
      "Client not found",
    );
    if (stage) await changeStage(ctx, id, stage);
  });
}
