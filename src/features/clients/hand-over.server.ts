import { and, eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { touchClient, writeClients } from "./lock-clients.server";
import { isOpenFollowUp } from "./scopes.server";
import { clients, followUps } from "./tables.server";

export const countResponsibleFor = (ctx: Ctx, userId: string) =>
  ctx.db.$count(clients, eq(clients.responsibleId, userId));

export async function reassignClients(ctx: Ctx, fromId: string, toId: string): Promise<void> {
  const theirs = await ctx.db
    .select({ id: clients.id })
    .from(clients)
    .where(eq(clients.responsibleId, fromId))
    .orderBy(clients.id)
    .for("no key update");
  const ids = theirs.map(({ id }) => id);
  await writeClients(ctx, ids, { responsibleId: toId });
}

type LooseEnd = { clientId: string; title: string; dueOn: string; ownerId: string };

/** A follow-up for something that could not be handed over. A second attempt adds no second one. */
export async function leaveFollowUp(ctx: Ctx, looseEnd: LooseEnd): Promise<void> {
  const { clientId, title, ownerId } = looseEnd;
  await touchClient(ctx, clientId);
  const earlier = await ctx.db
    .update(followUps)
    .set({ ownerId })
    .where(and(eq(followUps.clientId, clientId), eq(followUps.title, title), isOpenFollowUp))
    .returning({ id: followUps.id });
  if (earlier.length === 0) await ctx.db.insert(followUps).values(looseEnd);
}
