import { and, between, eq, exists, sql } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { auditEntries } from "~/platform/tables.server";
import { touchClient, writeClients } from "./lock-clients.server";
import { LINK_DAYS } from "./my-page/model";
import { clientTokens } from "./my-page/tables.server";
import { isUsable } from "./my-page/tokens.server";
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

/**
 * Stops the sign-in links that this admin copied, and any session that could have begun with one. A
 * link is made a moment after its audit entry, which is the only record of who asked for it.
 */
export async function voidLinksCopiedBy(ctx: Ctx, userId: string): Promise<void> {
  const { createdAt } = auditEntries;
  const mayBeTheirsFor = sql`make_interval(secs => 10,
    days => case ${clientTokens.kind} when 'session' then ${LINK_DAYS}::int else 0 end)`;
  const entries = ctx.db
    .select({ id: auditEntries.id })
    .from(auditEntries)
    .where(
      and(
        eq(auditEntries.actorId, userId),
        eq(auditEntries.action, "client.page_link_made"),
        sql`${auditEntries.subjectId}::text = ${clientTokens.clientId}::text`,
        between(clientTokens.createdAt, createdAt, sql`${createdAt} + ${mayBeTheirsFor}`),
      ),
    );
  await ctx.db
    .update(clientTokens)
    .set({ expiresAt: ctx.clock.now() })
    .where(and(isUsable(ctx), exists(entries)));
}
