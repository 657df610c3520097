import { and, inArray } from "drizzle-orm";
import {
  lockClient,
  requireClientAccess,
  type SharerCtx,
} from "~/features/placements/index.server";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { badInput, DomainError } from "~/platform/errors";
import { formatCalendarDate } from "~/platform/time/format";
import { listEverPlaced, listGrants } from "./list-tools.server";
import { isSameTool, toolLimits } from "./model";
import type { Copy, NewGrant } from "./schemas";
import { isToRevokeOn } from "./scopes.server";
import { toolGrants } from "./tables.server";

/** Another entry, not revoked, for the same assistant and tool. */
export async function findTwin(ctx: Ctx, clientId: string, grant: NewGrant & { id?: string }) {
  return (await listGrants(ctx, clientId)).find(
    (other) =>
      other.id !== grant.id &&
      other.assistantId === grant.assistantId &&
      !other.revokedAt &&
      isSameTool(other, grant),
  );
}

/** Refuses a future date, which could keep an entry off the checklist, and a tool that is already listed. */
export async function checkGrant(ctx: Ctx, clientId: string, grant: NewGrant & { id?: string }) {
  const today = await agencyToday(ctx);
  if (grant.sinceOn > today) {
    throw badInput({ sinceOn: `Choose ${formatCalendarDate(today)} or an earlier day` });
  }
  const twin = await findTwin(ctx, clientId, grant);
  if (twin) throw badInput({ tool: `This is already on the list for ${twin.assistantName}` });
}

/** Locks the client's list, and finds the assistant among those whom the actor may add to it. */
async function lockListFor(ctx: SharerCtx, clientId: string, assistantId: string) {
  const { myId } = await requireClientAccess(ctx, clientId);
  await lockClient(ctx, clientId);
  const assistant = (await listEverPlaced(ctx, clientId)).find(
    ({ id }) => id === assistantId.toLowerCase() && (!myId || id === myId),
  );
  if (assistant) return assistant;
  const problem = myId ? "You can add only your own access" : "Choose an assistant from the list";
  throw new DomainError("CONFLICT", problem, { assistantId: problem });
}

async function insertGrants(ctx: SharerCtx, clientId: string, grants: NewGrant[]) {
  const open = (await listGrants(ctx, clientId)).filter(({ revokedAt }) => !revokedAt);
  if (open.length + grants.length > toolLimits.openPerClient) {
    throw new DomainError(
      "CONFLICT",
      `The list holds at most ${toolLimits.openPerClient} entries that are not revoked.`,
    );
  }
  const addedAt = ctx.clock.now();
  const added = await ctx.db
    .insert(toolGrants)
    .values(grants.map((grant) => ({ ...grant, clientId, addedAt })))
    .returning({ id: toolGrants.id });

  // A client who lists a former assistant's tool needs no email about it.
  if (!ctx.actor) {
    const ids = added.map(({ id }) => id);
    await ctx.db
      .update(toolGrants)
      .set({ remindedAt: addedAt })
      .where(and(inArray(toolGrants.id, ids), isToRevokeOn(await agencyToday(ctx))));
  }
  return added;
}

/** A former assistant can be named too, for a tool that is remembered late. */
export function addGrant(ctx: SharerCtx, clientId: string, grant: NewGrant) {
  return inTransaction(ctx, async (ctx) => {
    const { id: assistantId } = await lockListFor(ctx, clientId, grant.assistantId);
    await checkGrant(ctx, clientId, { ...grant, assistantId });
    return onlyRow(await insertGrants(ctx, clientId, [grant]));
  });
}

/** Lists the same tools for another assistant, from today. Any that are already listed are skipped. */
export function copyGrants(ctx: SharerCtx, clientId: string, copy: Copy): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { id: assistantId, name, isPlaced } = await lockListFor(ctx, clientId, copy.assistantId);
    if (!isPlaced) throw new DomainError("CONFLICT", `${name} is no longer on this team.`);
    const grants = await listGrants(ctx, clientId);
    const chosen = grants.filter(({ id }) => copy.ids.includes(id));
    if (chosen.length === 0) throw new DomainError("NOT_FOUND", "These entries have been removed.");

    const held = grants.filter((grant) => grant.assistantId === assistantId && !grant.revokedAt);
    const sinceOn = await agencyToday(ctx);
    const copies = chosen
      .filter((grant, place) =>
        [...held, ...chosen.slice(0, place)].every((other) => !isSameTool(grant, other)),
      )
      .map(({ tool, itemUrl }) => ({ tool, itemUrl, assistantId, sinceOn }));
    if (copies.length > 0) await insertGrants(ctx, clientId, copies);
  });
}
