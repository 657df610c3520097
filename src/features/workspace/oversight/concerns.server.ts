import { and, eq, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { users } from "~/features/accounts/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import { clientName } from "~/features/clients/model";
import { clients } from "~/features/clients/tables.server";
import { isCurrentOn } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { isAskingMessage } from "../scopes.server";
import { comments, tasks } from "../tables.server";
import { listLatestMessages } from "../threads/latest-messages.server";
import { queryFor } from "./conditions.server";
import type { Concern } from "./model";

const PAGE_SIZE = 50;

const asInstant = (value: SQL): SQL<Date | null> => value.mapWith(tasks.movedAt);

async function measure(ctx: Ctx, concern: Concern | "unused") {
  return onlyRow(
    await ctx.db
      .select({
        count: sql<number>`count(*)::int`,
        clients: sql<number>`count(distinct client_id)::int`,
        since: asInstant(sql`min(since)`),
      })
      .from(sql`(${await queryFor(ctx, concern)}) found`),
  );
}

export const countOverdue = (ctx: Ctx) => measure(ctx, "overdue");

export async function countConcerns(ctx: Ctx): Promise<Record<Concern, number>> {
  const count = async (concern: Concern) => (await measure(ctx, concern)).count;
  return {
    unanswered: await count("unanswered"),
    overdue: await count("overdue"),
    waiting: await count("waiting"),
    silent: await count("silent"),
  };
}

/** The message that a row is about. */
const quoted: Partial<Record<Concern | "unused", SQL>> = {
  unanswered: isAskingMessage,
  waiting: sql`${and(eq(comments.toStatus, "waiting"), sql`${comments.text} <> ''`)}`,
};

const [teammate, teammateUser] = [alias(assistants, "teammate"), alias(users, "teammate_user")];

/** The longest standing first. */
async function readRows(ctx: Ctx, concern: Concern | "unused", offset: number, limit: number) {
  const { id, firstName, lastName, businessName } = clients;
  const team = ctx.db
    .select({ names: sql`string_agg(distinct ${teammateUser.name}, ', ')` })
    .from(placements)
    .innerJoin(teammate, eq(teammate.id, placements.assistantId))
    .innerJoin(teammateUser, eq(teammateUser.id, teammate.userId))
    .where(and(eq(placements.clientId, clients.id), isCurrentOn(await agencyToday(ctx))));
  const rows = await ctx.db
    .select({
      threadId: sql<string>`page.thread_id`,
      since: asInstant(sql`page.since`),
      total: sql<number>`page.total`,
      client: { id, firstName, lastName, businessName },
      task: { id: tasks.id, title: tasks.title, status: tasks.status, dueOn: tasks.dueOn },
      assistantNames: sql<string | null>`coalesce(${users.name}, (${team}))`,
    })
    .from(
      sql`(select *, count(*) over ()::int as total from (${await queryFor(ctx, concern)}) found
        order by since, thread_id offset ${offset} limit ${limit}) page`,
    )
    .leftJoin(clients, eq(clients.id, sql`page.client_id`))
    .leftJoin(tasks, eq(tasks.id, sql`page.task_id`))
    .leftJoin(assistants, eq(assistants.id, sql`coalesce(${tasks.assistantId}, page.thread_id)`))
    .leftJoin(users, eq(users.id, assistants.userId))
    .orderBy(sql`page.since, page.thread_id`);

  const isQuoted = quoted[concern];
  const messages = isQuoted && (await listLatestMessages(ctx, rows, isQuoted));
  const items = rows.map(({ client, total, ...row }) => ({
    ...{ ...row, clientId: client?.id ?? null, taskId: row.task?.id ?? null },
    aboutName: client ? clientName(client) : (row.assistantNames ?? ""),
    message: messages?.get(row.threadId) ?? null,
  }));
  return { items, total: rows[0]?.total ?? 0 };
}

export const listUnanswered = (ctx: Ctx, limit: number) => readRows(ctx, "unanswered", 0, limit);

export async function listConcern(ctx: Ctx, concern: Concern | "unused", offset: number | null) {
  const page = await readRows(ctx, concern, offset ?? 0, PAGE_SIZE);
  const end = (offset ?? 0) + PAGE_SIZE;
  return { ...page, nextCursor: end < page.total ? end : null };
}
