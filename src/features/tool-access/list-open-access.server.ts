import { and, asc, eq, max, not, type SQL, sql } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import { clients } from "~/features/clients/tables.server";
import { isUpcomingOn, wasPlaced } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { groupBy } from "~/platform/group-by";
import { hasLeftOn, isOpenGrant } from "./scopes.server";
import { toolGrants } from "./tables.server";

/** The tools that are not ticked off, for each client and assistant. Those to revoke come first. */
export async function listOpenAccess(ctx: Ctx, condition: SQL) {
  const today = await agencyToday(ctx);
  const hasBegun = and(
    eq(placements.clientId, toolGrants.clientId),
    eq(placements.assistantId, toolGrants.assistantId),
    wasPlaced,
    not(isUpcomingOn(today)),
  );
  const { id, firstName, lastName, businessName } = clients;
  const rows = await ctx.db
    .select({
      client: { id, firstName, lastName, businessName },
      assistantId: toolGrants.assistantId,
      assistantName: users.name,
      isToRevoke: hasLeftOn(today),
      /** Null for someone whose first day was called off. */
      lastDay: sql<
        string | null
      >`(select ${max(placements.endsOn)}::text from ${placements} where ${hasBegun})`,
      remindedAt: toolGrants.remindedAt,
      tool: toolGrants.tool,
    })
    .from(toolGrants)
    .innerJoin(clients, eq(clients.id, toolGrants.clientId))
    .innerJoin(assistants, eq(assistants.id, toolGrants.assistantId))
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(and(isOpenGrant, condition))
    .orderBy(asc(firstName), asc(lastName), sql`lower(${toolGrants.tool})`);

  const groups = groupBy(rows, (row) => `${row.client.id}:${row.assistantId}:${row.isToRevoke}`);
  return [...groups.values()]
    .flatMap((group) =>
      group.slice(0, 1).map((first) => ({ ...first, tools: group.map(({ tool }) => tool) })),
    )
    .sort((a, b) => Number(b.isToRevoke) - Number(a.isToRevoke));
}

export const listOpenAccessOf = (ctx: Ctx, assistantId: string) =>
  listOpenAccess(ctx, eq(toolGrants.assistantId, assistantId));
