import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { moveClients } from "../change-stage.server";
import { lockClients, writeClients } from "../lock-clients.server";
import type { Priority, Stage } from "../model";
import { setArchived } from "../record/archive-clients.server";

type Changes = {
  ids: string[];
  stage?: Stage;
  churnReason?: string | null;
  priority?: Priority;
  isArchived?: boolean;
};

/** All of them or none. One who has meanwhile been merged or erased is left out of the count. */
export function changeClients(
  ctx: Ctx,
  { ids, stage, priority, isArchived, churnReason }: Changes,
) {
  return inTransaction(ctx, async (ctx) => {
    const locked = await lockClients(ctx, ids);
    if (isArchived === false && locked.some(({ isSpam }) => isSpam)) {
      throw new DomainError(
        "CONFLICT",
        "To restore a lead that is marked as spam, choose Not spam.",
      );
    }
    if (priority) await writeClients(ctx, ids, { priority });
    const stillBilled = stage ? await moveClients(ctx, locked, stage, churnReason) : [];
    if (isArchived !== undefined) await setArchived(ctx, locked, isArchived);
    return { count: locked.length, stillBilled };
  });
}
