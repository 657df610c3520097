import { and, desc, eq, sql } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import type { Ctx } from "~/platform/context.server";
import { cappedTotal, olderThan, type Position, toPage } from "~/platform/db/paging.server";
import { foundRow } from "~/platform/db/rows.server";
import { clientMatches } from "./list/selection.server";
import type { Stage } from "./model";
import { displayPhone } from "./phone";
import { activities, clientEmails, clients } from "./tables.server";

const CLIENT_PAGE_SIZE = 50;
const ACTIVITY_PAGE_SIZE = 20;

const primaryEmail = and(eq(clientEmails.clientId, clients.id), clientEmails.isPrimary);

const clientSummary = {
  id: clients.id,
  firstName: clients.firstName,
  lastName: clients.lastName,
  email: clientEmails.address,
  phone: clients.phone,
  businessName: clients.businessName,
  stage: clients.stage,
  priority: clients.priority,
  source: clients.source,
  createdAt: clients.createdAt,
};

type ClientFilter = {
  q: string | null;
  stage: Stage | null;
  cursor: Position | null;
};

export async function listClients(ctx: Ctx, { q, stage, cursor }: ClientFilter) {
  const matching = and(clientMatches(q), stage ? eq(clients.stage, stage) : undefined);
  const rows = await ctx.db
    .select(clientSummary)
    .from(clients)
    .leftJoin(clientEmails, primaryEmail)
    .where(and(matching, olderThan(cursor, clients.createdAt, clients.id)))
    .orderBy(desc(clients.createdAt), desc(clients.id))
    .limit(CLIENT_PAGE_SIZE + 1);

  return {
    ...toPage(rows, CLIENT_PAGE_SIZE, (row) => ({ at: row.createdAt, id: row.id })),
    ...(await cappedTotal(ctx.db, ctx.db.select({ id: clients.id }).from(clients).where(matching))),
  };
}

export async function getClient(ctx: Ctx, id: string) {
  const client = foundRow(
    await ctx.db
      .select({
        ...clientSummary,
        websiteUrl: clients.websiteUrl,
        monthlyRevenue: clients.monthlyRevenue,
        hoursNeeded: clients.hoursNeeded,
        primaryChallenges: clients.primaryChallenges,
        timeZone: clients.timeZone,
        attribution: clients.attribution,
      })
      .from(clients)
      .leftJoin(clientEmails, primaryEmail)
      .where(eq(clients.id, id)),
    "Client not found",
  );
  return { ...client, phoneDisplay: client.phone && displayPhone(client.phone) };
}

/** `cursor` is the id of the last entry that was shown. */
export async function listActivities(ctx: Ctx, clientId: string, cursor: number | null) {
  const hers = eq(activities.clientId, clientId);
  const older = sql`(${activities.createdAt}, ${activities.id})
    < (select created_at, id from activities where id = ${cursor})`;
  const rows = await ctx.db
    .select({
      id: activities.id,
      type: activities.type,
      description: activities.description,
      actorName: users.name,
      createdAt: activities.createdAt,
    })
    .from(activities)
    .leftJoin(users, eq(users.id, activities.actorId))
    .where(and(hers, cursor === null ? undefined : older))
    .orderBy(desc(activities.createdAt), desc(activities.id))
    .limit(ACTIVITY_PAGE_SIZE + 1);

  const items = rows.slice(0, ACTIVITY_PAGE_SIZE);
  return {
    items,
    nextCursor: rows.length > ACTIVITY_PAGE_SIZE ? (items.at(-1)?.id ?? null) : null,
    total: await ctx.db.$count(activities, hers),
  };
}
