import { and, asc, desc, eq, inArray, sql } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import { requireClientAccess, type SharerCtx } from "~/features/placements/index.server";
import { wasPlaced } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { isSameTool } from "./model";
import type { ToolList } from "./schemas";
import { hasLeftOn, isPlacedFrom } from "./scopes.server";
import { toolGrants } from "./tables.server";

/** All of a client's entries, by tool. */
export async function listGrants(ctx: Ctx, clientId: string) {
  const rows = await ctx.db
    .select({
      grant: toolGrants,
      assistantName: users.name,
      hasLeft: hasLeftOn(await agencyToday(ctx)),
    })
    .from(toolGrants)
    .innerJoin(assistants, eq(assistants.id, toolGrants.assistantId))
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(eq(toolGrants.clientId, clientId))
    .orderBy(
      sql`lower(${toolGrants.tool})`,
      asc(users.name),
      desc(toolGrants.addedAt),
      asc(toolGrants.id),
    );
  return rows.map(({ grant, ...rest }) => ({ ...grant, ...rest }));
}

type Grant = Awaited<ReturnType<typeof listGrants>>[number];

/** Everyone who works, will work or has worked for the client. Those who have left come last. */
export async function listEverPlaced(ctx: Ctx, clientId: string) {
  const pair = { clientId, assistantId: assistants.id };
  const everPlaced = ctx.db
    .select({ id: placements.assistantId })
    .from(placements)
    .where(and(eq(placements.clientId, clientId), wasPlaced));
  const rows = await ctx.db
    .select({
      id: assistants.id,
      name: users.name,
      isPlaced: isPlacedFrom(pair, await agencyToday(ctx)),
    })
    .from(assistants)
    .innerJoin(users, eq(users.id, assistants.userId))
    .where(inArray(assistants.id, everPlaced))
    .orderBy(users.name);
  return rows.sort((a, b) => Number(b.isPlaced) - Number(a.isPlaced));
}

function byAssistant(grants: Grant[]) {
  const names = new Map(grants.map((grant) => [grant.assistantId, grant.assistantName]));
  return [...names]
    .map(([id, name]) => ({ id, name, grants: grants.filter((one) => one.assistantId === id) }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** One entry for each tool. A tool that was taken from someone who stayed is no longer in use. */
function worthCopying(grants: Grant[]): Grant[] {
  return grants
    .filter(({ revokedAt, hasLeft }) => !revokedAt || hasLeft)
    .filter((grant, place, all) => all.findIndex((other) => isSameTool(grant, other)) === place);
}

/** An assistant sees only what is in use, and can add only their own entries. */
export async function listTools(ctx: SharerCtx, clientId: string): Promise<ToolList> {
  const { myId } = await requireClientAccess(ctx, clientId);
  const today = await agencyToday(ctx);
  const grants = await listGrants(ctx, clientId);
  const everPlaced = await listEverPlaced(ctx, clientId);
  const inUse = grants.filter(({ revokedAt, hasLeft }) => !revokedAt && !hasLeft);
  if (myId) {
    const assistants = everPlaced.filter(({ id }) => id === myId);
    return { today, inUse, assistants, checklists: [], revoked: [], newcomers: [] };
  }

  // A ticked entry stays in its checklist for a day, where a slip is easy to undo.
  const dayAgo = addMs(ctx.clock.now(), -DAY_MS);
  const isOnChecklist = ({ hasLeft, revokedAt }: Grant) =>
    hasLeft && (!revokedAt || revokedAt > dayAgo);
  const toCopy = worthCopying(grants);
  const hasNoEntry = (id: string) =>
    !grants.some((grant) => grant.assistantId === id && !grant.revokedAt);
  return {
    today,
    inUse,
    checklists: byAssistant(grants.filter(isOnChecklist)),
    revoked: grants.filter((grant) => grant.revokedAt && !isOnChecklist(grant)),
    assistants: everPlaced,
    newcomers: everPlaced
      .filter(({ id, isPlaced }) => isPlaced && hasNoEntry(id) && toCopy.length > 0)
      .map((assistant) => ({ ...assistant, grants: toCopy })),
  };
}
