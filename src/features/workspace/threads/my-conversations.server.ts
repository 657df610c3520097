import { eq, isNull } from "drizzle-orm";
import { clientName } from "~/features/clients/model";
import { clients } from "~/features/clients/tables.server";
import { currentPlacementsOf } from "~/features/placements/index.server";
import { placements } from "~/features/placements/tables.server";
import { getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { comments } from "../tables.server";
import { listLatestMessages } from "./latest-messages.server";

/** Each client's running conversation and the line to the agency, the one with the latest message first. */
export async function listMyConversations(ctx: Ctx, assistantId: string) {
  const { id, firstName, lastName, businessName } = clients;
  const placed = await ctx.db
    .selectDistinct({ id, firstName, lastName, businessName })
    .from(placements)
    .innerJoin(clients, eq(clients.id, placements.clientId))
    .where(await currentPlacementsOf(ctx, assistantId))
    .orderBy(firstName, id);
  const threads = [
    ...placed.map((client) => ({
      threadId: client.id,
      clientId: client.id,
      name: clientName(client),
    })),
    { threadId: assistantId, clientId: null, name: (await getAgency(ctx)).name },
  ];
  const latest = await listLatestMessages(ctx, threads, isNull(comments.removedAt));
  return threads
    .map((thread) => ({ ...thread, latest: latest.get(thread.threadId) ?? null }))
    .sort((a, b) => (b.latest?.position ?? 0) - (a.latest?.position ?? 0));
}
