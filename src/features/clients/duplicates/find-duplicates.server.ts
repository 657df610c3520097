import { and, eq, inArray, lt, ne, notExists, type SQL, sql, type SQLWrapper } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { lockClients } from "../lock-clients.server";
import { clientSummary, primaryEmail } from "../queries.server";
import { clientEmails, clients, distinctClients } from "../tables.server";

const PAIRS_SHOWN = 50;

const other = alias(clients, "other");
const alike = (one: SQLWrapper, another: SQLWrapper) => sql`lower(${one}) = lower(${another})`;

const likenesses = {
  "Same phone": eq(clients.phone, other.phone),
  "Same name and business": and(
    alike(clients.lastName, other.lastName),
    alike(clients.firstName, other.firstName),
    alike(clients.businessName, other.businessName),
  ),
};

function pairsWhere(ctx: Ctx, likeness: SQL | undefined, clientId: string | null) {
  const dismissed = ctx.db
    .select()
    .from(distinctClients)
    .where(
      and(
        eq(distinctClients.clientId, sql`least(${clients.id}, ${other.id})`),
        eq(distinctClients.otherId, sql`greatest(${clients.id}, ${other.id})`),
      ),
    );
  const pairing = clientId
    ? and(eq(clients.id, clientId), ne(other.id, clientId))
    : lt(clients.id, other.id);
  return ctx.db
    .select({ oneId: clients.id, otherId: other.id })
    .from(clients)
    .innerJoin(other, likeness)
    .where(and(pairing, notExists(dismissed)))
    .limit(PAIRS_SHOWN + 1);
}

/** Pairs who may be one person, among all clients or for one. In each, the older record is first. */
export async function findDuplicates(ctx: Ctx, clientId: string | null) {
  const found = new Map<string, { ids: string[]; reasons: string[] }>();
  for (const [reason, likeness] of Object.entries(likenesses)) {
    for (const { oneId, otherId } of await pairsWhere(ctx, likeness, clientId)) {
      const reasons = found.get(oneId + otherId)?.reasons ?? [];
      found.set(oneId + otherId, { ids: [oneId, otherId], reasons: [...reasons, reason] });
    }
  }
  const shown = [...found.values()].slice(0, PAIRS_SHOWN);
  const people = await ctx.db
    .select(clientSummary)
    .from(clients)
    .leftJoin(clientEmails, primaryEmail)
    .where(
      inArray(
        clients.id,
        shown.flatMap((pair) => pair.ids),
      ),
    )
    .orderBy(clients.createdAt, clients.id);

  const pairs = shown.flatMap(({ ids, reasons }) => {
    const [older, newer] = people.filter((person) => ids.includes(person.id));
    return older && newer ? [{ older, newer, reasons }] : [];
  });
  return { pairs, hasMore: found.size > PAIRS_SHOWN };
}

/** Stops suggesting the pair, or starts again. */
export function setDistinct(ctx: Ctx, ids: [string, string], isDistinct: boolean): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const [first, second] = await lockClients(ctx, ids);
    if (!first || !second) throw new DomainError("NOT_FOUND", "Client not found");
    const { clientId, otherId } = distinctClients;
    await ctx.db.delete(distinctClients).where(and(eq(clientId, first.id), eq(otherId, second.id)));
    if (isDistinct) {
      await ctx.db.insert(distinctClients).values({ clientId: first.id, otherId: second.id });
    }
  });
}
