import { randomUUID } from "node:crypto";
import { sql } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { insertMany, isAnyOf, recordset } from "~/platform/db/bulk.server";
import { searchTextOf } from "../search-text.server";
import { clients, followUps } from "../tables.server";
import type { KnownClient } from "./model";

/** Gives each client who has a date a follow-up. Answers with the tasks' ids, by client. */
export async function addFollowUps(ctx: Ctx, dates: { id: string; followUpOn?: string }[]) {
  const ownerId = ctx.actor?.userId ?? null;
  const rows = dates.flatMap(({ id: clientId, followUpOn: dueOn }) =>
    dueOn ? [{ id: randomUUID(), clientId, title: "Follow up", dueOn, ownerId }] : [],
  );
  await insertMany(ctx.db, followUps, rows);
  return new Map(rows.map((row) => [row.clientId, row.id]));
}

/** Saves each client as she is given. Her row must be locked. */
export async function saveClients(ctx: Ctx, saved: KnownClient[]): Promise<void> {
  if (saved.length === 0) return;
  const rows = saved.map(({ emails, followUpDates, isArchived, ...client }) => ({
    ...client,
    searchText: searchTextOf(client, emails),
  }));
  const { names, source } = recordset(clients, rows);
  const assignments = names
    .filter((name) => name.value !== "id")
    .map((name) => sql`${name} = given.${name}`);
  await ctx.db.execute(sql`
    update clients set ${sql.join(assignments, sql`, `)},
      notes_version = notes_version + (clients.internal_notes <> given.internal_notes)::int,
      board_rank = case when clients.stage = given.stage then board_rank end
    from ${source} where clients.id = given.id and ${isAnyOf(
      clients.id,
      rows.map((row) => row.id),
    )}`);
}

/** Plans that were made for a nearly empty table are slow on a full one. */
export async function refreshClientStatistics(ctx: Ctx): Promise<void> {
  await ctx.db.execute(sql`analyze clients (id, phone, stage, created_at), client_emails`);
}
