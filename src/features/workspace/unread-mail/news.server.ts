import { and, asc, eq, inArray, isNull, type SQL } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import { clientName } from "~/features/clients/model";
import { clients } from "~/features/clients/tables.server";
import type { Ctx } from "~/platform/context.server";
import { attachments, comments, tasks, unreadComments } from "../tables.server";
import { listFiles } from "../files/attach.server";
import { isUnreadBy } from "../threads/unread.server";
import { asRecipient, type Recipient } from "./recipients.server";

/** Of the comments that this person has not seen, those that the person can open now. Oldest first. */
export async function listNews(ctx: Ctx, recipient: Recipient, which: SQL | undefined) {
  const { firstName, lastName, businessName } = clients;
  const isUnread = await isUnreadBy(asRecipient(ctx, recipient));
  const rows = await ctx.db
    .select({
      comment: comments,
      mailedAt: unreadComments.mailedAt,
      task: {
        title: tasks.title,
        details: tasks.details,
        status: tasks.status,
        dueOn: tasks.dueOn,
      },
      client: { firstName, lastName, businessName },
      assistantName: users.name,
    })
    .from(unreadComments)
    .innerJoin(comments, eq(comments.id, unreadComments.commentId))
    .leftJoin(tasks, eq(tasks.id, comments.taskId))
    .leftJoin(clients, eq(clients.id, comments.clientId))
    .leftJoin(assistants, eq(assistants.id, comments.assistantId))
    .leftJoin(users, eq(users.id, assistants.userId))
    .where(and(isUnread, isNull(comments.removedAt), which))
    .orderBy(asc(comments.position));
  return rows.map(({ comment, client, assistantName, ...rest }) => ({
    ...{ ...comment, ...rest },
    aboutName: client ? clientName(client) : (assistantName ?? ""),
  }));
}

export type News = Awaited<ReturnType<typeof listNews>>[number];

export const idsOf = (news: News[]) => news.map(({ id }) => id);

export const listFilesIn = (ctx: Ctx, news: News[]) =>
  listFiles(ctx, inArray(attachments.commentId, idsOf(news)));
