import type { ClientCtx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { lockClient, writeClients } from "../lock-clients.server";
import { logActivity } from "../log-activity.server";

export function setOwnZone(ctx: ClientCtx, timeZone: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { clientId } = ctx;
    if ((await lockClient(ctx, clientId)).timeZone === timeZone) return;
    await writeClients(ctx, [clientId], { timeZone });
    const description = `Set their time zone to ${timeZone}`;
    await logActivity(ctx, { clientId, type: "other", description });
  });
}
