import { and, eq } from "drizzle-orm";
import { findCurrentAgreement } from "~/features/agreements/index.server";
import { isRunning } from "~/features/agreements/model";
import { logActivity } from "~/features/clients/index.server";
import { clientName } from "~/features/clients/model";
import { lockTeam } from "~/features/placements/index.server";
import type { Ctx } from "~/platform/context.server";
import { DomainError } from "~/platform/errors";
import { isOpenSearch } from "../scopes.server";
import { searches } from "../tables.server";

export type Search = typeof searches.$inferSelect;

/** Locks the client, and reads the client's search and team. Every step of a search begins here. */
export async function lockStanding(ctx: Ctx, clientId: string) {
  const { client, team, today } = await lockTeam(ctx, clientId);
  const [search = null] = await ctx.db
    .select()
    .from(searches)
    .where(and(eq(searches.clientId, clientId), isOpenSearch));
  const current = await findCurrentAgreement(ctx, clientId);
  const agreement = isRunning(current) ? current : null;
  return { clientId, name: clientName(client), team, today, search, agreement };
}

export type Standing = Awaited<ReturnType<typeof lockStanding>>;
export type OpenStanding = Standing & { search: Search };

export async function lockSearch(ctx: Ctx, clientId: string): Promise<OpenStanding> {
  const { search, ...standing } = await lockStanding(ctx, clientId);
  if (!search) throw new DomainError("CONFLICT", "This search is no longer open.");
  return { ...standing, search };
}

export async function writeSearch(ctx: Ctx, { id }: Search, changes: Partial<Search>) {
  await ctx.db.update(searches).set(changes).where(eq(searches.id, id));
}

export const record = (ctx: Ctx, clientId: string, description: string) =>
  logActivity(ctx, { clientId, type: "other", description });
