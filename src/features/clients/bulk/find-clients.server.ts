import { sql } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { isAnyOf } from "~/platform/db/bulk.server";
import { clientEmails, clients } from "../tables.server";
import type { Clues, KnownClient } from "./model";

/** Every client, archived or not, whom any of the clues points to. */
export async function findClients(
  ctx: Ctx,
  { ids = [], emails = [], phones = [], names = [] }: Clues,
  { lock = false } = {},
): Promise<KnownClient[]> {
  const { rows } = await ctx.db.execute<{ id: string }>(sql`
    select client_id as id from client_emails where ${isAnyOf(clientEmails.address, emails)}
    union select id from clients where ${isAnyOf(clients.id, ids)}
    union select id from clients where ${isAnyOf(clients.phone, phones)}
    union select id from clients where phone is null
      and lower(replace(first_name || last_name, ' ', '')) in
        (select lower(replace(name, ' ', '')) from unnest(${sql.param(names)}::text[]) as name)
      and ${names.length > 0}::boolean`);
  if (rows.length === 0) return [];

  const found = ctx.db
    .select({
      id: clients.id,
      firstName: clients.firstName,
      lastName: clients.lastName,
      phone: clients.phone,
      businessName: clients.businessName,
      websiteUrl: clients.websiteUrl,
      monthlyRevenue: clients.monthlyRevenue,
      hoursNeeded: clients.hoursNeeded,
      primaryChallenges: clients.primaryChallenges,
      timeZone: clients.timeZone,
      stage: clients.stage,
      priority: clients.priority,
      churnReason: clients.churnReason,
      internalNotes: clients.internalNotes,
      updatedAt: clients.updatedAt,
      isArchived: sql<boolean>`archived_at is not null`,
      emails: sql<string[]>`array(select address from client_emails
        where client_id = clients.id order by is_primary desc, address)`,
      followUpDates: sql<string[]>`array(select due_on::text from follow_ups
        where client_id = clients.id)`,
    })
    .from(clients)
    .where(
      isAnyOf(
        clients.id,
        rows.map((row) => row.id),
      ),
    );
  return lock ? found.orderBy(clients.id).for("update") : found;
}
