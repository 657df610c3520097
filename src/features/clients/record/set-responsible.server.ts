import { notifyUser } from "~/features/notifications/index.server";
import type { StaffCtx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { badInput } from "~/platform/errors";
import { listOwners } from "../follow-ups/follow-ups.server";
import { lockClient, writeClients } from "../lock-clients.server";
import { logActivity } from "../log-activity.server";
import { clientName, clientPath } from "../model";

/** With null, the client's alerts go to every admin who handles clients again. */
export function setResponsible(ctx: StaffCtx, clientId: string, responsibleId: string | null) {
  return inTransaction(ctx, async (ctx) => {
    const admin = (await listOwners(ctx)).find(({ id }) => id === responsibleId?.toLowerCase());
    if (responsibleId && !admin) throw badInput({ responsibleId: "Choose an admin" });
    const client = await lockClient(ctx, clientId);
    if (client.responsibleId === (admin?.id ?? null)) return;

    await writeClients(ctx, [clientId], { responsibleId });
    const description = admin ? `Made ${admin.name} responsible` : "Removed the responsible admin";
    await logActivity(ctx, { clientId, type: "other", description });
    if (!admin || admin.id === ctx.actor.userId) return;
    await notifyUser(ctx, admin.id, {
      type: "client_assigned",
      needs: "clients",
      title: `You are now responsible for ${clientName(client)}`,
      message: `From ${ctx.actor.name}. This client’s alerts now come to you.`,
      link: clientPath(clientId),
      clientId,
    });
  });
}
