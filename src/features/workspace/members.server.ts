// Who is at work in a client's workspace. Every operation starts here, on either side.
import { and, desc, eq, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { users } from "~/features/accounts/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import { lockClients } from "~/features/clients/index.server";
import { clientName } from "~/features/clients/model";
import { clients } from "~/features/clients/tables.server";
import { requireClientAccess, type SharerCtx } from "~/features/placements/index.server";
import { isCurrentOn } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import { agencyToday, getAgency } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { DomainError } from "~/platform/errors";
import { dateIn } from "~/platform/time/format";
import type { Party } from "./model";
import { hasOpenWorkspace } from "./scopes.server";

const NO_SUCH_CLIENT = "Client not found";

export type Member = { id: string; name: string; party: Party; assistantId: string | null };

export type Workspace = {
  client: { id: string; name: string; timeZone: string; today: string };
  /** False for a lead, and once service has ended. What is there can still be read. */
  isOpen: boolean;
  me: Member;
};

export async function readClient(ctx: Ctx, clientId: string, whenMissing = NO_SUCH_CLIENT) {
  const { id, firstName, lastName, businessName, timeZone } = clients;
  const isOpen = hasOpenWorkspace(sql`${clientId}::uuid`);
  const row = foundRow(
    await ctx.db
      .select({ id, firstName, lastName, businessName, timeZone, isOpen })
      .from(clients)
      .where(eq(id, clientId)),
    whenMissing,
  );
  const zone = row.timeZone ?? (await getAgency(ctx)).timeZone;
  const today = dateIn(ctx.clock.now(), zone);
  return {
    client: { id: row.id, name: clientName(row), timeZone: zone, today },
    isOpen: row.isOpen,
  };
}

/** The client side is always in its own workspace, whatever its input names. */
export function whoseWorkspace(ctx: SharerCtx, clientId: string | null): string {
  const id = ctx.actor ? clientId : ctx.clientId;
  if (!id) throw new DomainError("NOT_FOUND", NO_SUCH_CLIENT);
  return id;
}

export async function enterWorkspace(
  ctx: SharerCtx,
  clientId: string,
  whenMissing = NO_SUCH_CLIENT,
): Promise<Workspace> {
  const { myId: assistantId } = await requireClientAccess(ctx, clientId, whenMissing);
  const { client, isOpen } = await readClient(ctx, clientId, whenMissing);
  const me: Member = ctx.actor
    ? staffMember(ctx.actor, assistantId)
    : { ...(ctx.colleague ?? client), party: ctx.colleague ? "colleague" : "client", assistantId };
  return { client, isOpen, me };
}

export function staffMember(
  { userId, name }: { userId: string; name: string },
  assistantId: string | null,
): Member {
  return { id: userId, name, party: assistantId ? "assistant" : "agency", assistantId };
}

/**
 * For a write. Writers take turns on the client's row, as do a merge, an erasure and a change of
 * team, so the access that was checked still holds when the write commits.
 */
export async function lockWorkspace(ctx: SharerCtx, clientId: string, whenMissing?: string) {
  await lockClients(ctx, [clientId]);
  return enterWorkspace(ctx, clientId, whenMissing);
}

export function requireOpen({ isOpen }: Pick<Workspace, "isOpen">): void {
  if (isOpen) return;
  throw new DomainError(
    "CONFLICT",
    "Tasks, messages and files can be added only while there is an accepted plan or an assistant.",
  );
}

const covered = alias(placements, "covered");

/** The assistants who work for the client today, the lead first. */
export async function listTeam(ctx: Ctx, clientId: string) {
  const rows = await ctx.db
    .select({
      id: assistants.id,
      userId: users.id,
      name: users.name,
      timeZone: assistants.timeZone,
      coveredId: covered.assistantId,
    })
    .from(placements)
    .innerJoin(assistants, eq(assistants.id, placements.assistantId))
    .innerJoin(users, eq(users.id, assistants.userId))
    .leftJoin(covered, eq(covered.id, placements.coversId))
    .where(and(eq(placements.clientId, clientId), isCurrentOn(await agencyToday(ctx))))
    .orderBy(desc(placements.isLead));
  // A client's second assistant may also be standing in for the first.
  return [...new Map(rows.map((row) => [row.id, row])).values()].map(
    ({ id, userId, name, timeZone }) => ({
      ...{ id, userId, name, timeZone },
      coveredIds: rows.flatMap((row) => (row.id === id && row.coveredId) || []),
    }),
  );
}

export type Team = Awaited<ReturnType<typeof listTeam>>;

/** The assistant who was given a task and anyone standing in for that assistant, or else the whole team. */
export const doersOf = (team: Team, assistantId: string | null) =>
  team.filter(
    ({ id, coveredIds }) => !assistantId || id === assistantId || coveredIds.includes(assistantId),
  );
