import { and, desc, eq, inArray, or, type SQL, sql } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { requireMyAssistant } from "~/features/assistants/index.server";
import { assistants } from "~/features/assistants/tables.server";
import { clientName } from "~/features/clients/model";
import { clients } from "~/features/clients/tables.server";
import { currentPlacementsOf, type SharerCtx } from "~/features/placements/index.server";
import { placements } from "~/features/placements/tables.server";
import { may } from "~/platform/permissions";
import { isSharedComment } from "../scopes.server";
import { comments, tasks, unreadComments } from "../tables.server";

const MOST_THREADS = 200;

/**
 * For unread rows joined to their comments. A person may have lost a client since being told, so
 * access is checked again.
 */
export async function isUnreadBy(ctx: SharerCtx): Promise<SQL | undefined> {
  if (!ctx.actor) {
    const isTold = eq(unreadComments.personId, ctx.colleague?.id ?? ctx.clientId);
    return and(isTold, eq(comments.clientId, ctx.clientId), isSharedComment);
  }
  const isTold = eq(unreadComments.personId, ctx.actor.userId);
  if (may(ctx.actor, "clients")) return isTold;
  if (!may(ctx.actor, "ownWork")) return sql`false`;
  const { id } = await requireMyAssistant(ctx);
  const myClients = ctx.db
    .select({ id: placements.clientId })
    .from(placements)
    .where(await currentPlacementsOf(ctx, id));
  return and(isTold, or(eq(comments.assistantId, id), inArray(comments.clientId, myClients)));
}

/** Each thread that holds news for this person, the latest first. */
export async function listUnread(ctx: SharerCtx) {
  const threads = ctx.db
    .select({
      threadId: comments.threadId,
      count: sql<number>`count(*)::int`.as("unread_count"),
      newest: sql<number>`max(${comments.position})`.as("newest"),
    })
    .from(unreadComments)
    .innerJoin(comments, eq(comments.id, unreadComments.commentId))
    .where(await isUnreadBy(ctx))
    .groupBy(comments.threadId)
    .orderBy(sql`newest desc`)
    .limit(MOST_THREADS)
    .as("threads");
  const { id, firstName, lastName, businessName } = clients;
  const rows = await ctx.db
    .select({
      latest: comments,
      count: threads.count,
      taskTitle: tasks.title,
      client: { id, firstName, lastName, businessName },
      assistantName: users.name,
    })
    .from(threads)
    .innerJoin(
      comments,
      and(eq(comments.threadId, threads.threadId), eq(comments.position, threads.newest)),
    )
    .leftJoin(tasks, eq(tasks.id, comments.taskId))
    .leftJoin(clients, eq(clients.id, comments.clientId))
    .leftJoin(assistants, eq(assistants.id, comments.assistantId))
    .leftJoin(users, eq(users.id, assistants.userId))
    .orderBy(desc(comments.position));

  return rows.map(({ latest, client, assistantName, ...thread }) => ({
    ...{ ...thread, latest, threadId: latest.threadId },
    ...{ taskId: latest.taskId, clientId: latest.clientId },
    aboutName: client ? clientName(client) : (assistantName ?? ""),
  }));
}
