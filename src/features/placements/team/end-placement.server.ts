import { and, asc, eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { isUnsettled } from "../scopes.server";
import { placements } from "../tables.server";
import { changeTeam, clientOfPlacement, lockTeam, requirePlaced } from "./settle-team.server";

export async function stop(ctx: Ctx, id: string): Promise<void> {
  await ctx.db.update(placements).set({ isStopped: true }).where(eq(placements.id, id));
}

/** Ends it now, or calls it off if it has not begun. */
export async function endPlacement(ctx: Ctx, id: string): Promise<void> {
  await changeTeam(ctx, await clientOfPlacement(ctx, id), (ctx, team) =>
    stop(ctx, requirePlaced(team, id).id),
  );
}

/** Runs work that cancels a plan before it begins, and ends or calls off every placement with it. */
export function endTeam<T>(ctx: Ctx, clientId: string, work: (ctx: Ctx) => Promise<T>): Promise<T> {
  return changeTeam(
    ctx,
    clientId,
    async (ctx, { facts }) => {
      for (const { id } of facts.choices) await stop(ctx, id);
      return work(ctx);
    },
    { tells: "assistants" },
  );
}

/** Takes back a placement that was imported, as if it had never been, and tells no one. */
export function removePlacement(ctx: Ctx, clientId: string, id: string): Promise<void> {
  return changeTeam(ctx, clientId, async (ctx) => {
    await ctx.db.delete(placements).where(eq(placements.id, id));
  });
}

export async function listClientsOf(ctx: Ctx, assistantId: string): Promise<string[]> {
  const rows = await ctx.db
    .selectDistinct({ clientId: placements.clientId })
    .from(placements)
    .where(and(eq(placements.assistantId, assistantId), isUnsettled))
    .orderBy(asc(placements.clientId));
  return rows.map(({ clientId }) => clientId);
}

/** Runs work that may make the assistant inactive, and settles the team of each of their clients. */
export function changeTeamsOf(ctx: Ctx, assistantId: string, work: (ctx: Ctx) => Promise<void>) {
  return inTransaction(ctx, async (ctx) => {
    for (const clientId of await listClientsOf(ctx, assistantId)) await lockTeam(ctx, clientId);
    await work(ctx);
    for (const clientId of await listClientsOf(ctx, assistantId)) await lockTeam(ctx, clientId);
  });
}
