import { and, desc, eq, isNull } from "drizzle-orm";
import { awaitsReply, wasRepliedTo } from "~/features/clients/scopes.server";
import { clients, enquiries } from "~/features/clients/tables.server";
import type { Ctx } from "~/platform/context.server";
import { olderThan, type Position, toPage } from "~/platform/db/paging.server";
import { unsubscribePath } from "../pages";
import { contactMessages, marketingConsents } from "../tables.server";
import type { MessageView } from "./model";

const PAGE_SIZE = 25;

export async function listMessages(
  ctx: Ctx,
  filter: { view: MessageView | null; cursor: Position | null },
) {
  const inView = {
    unanswered: awaitsReply,
    replied: wasRepliedTo,
  };
  const rows = await ctx.db
    .select({
      id: contactMessages.id,
      clientId: enquiries.clientId,
      name: contactMessages.name,
      email: contactMessages.email,
      body: contactMessages.body,
      source: enquiries.source,
      receivedAt: enquiries.receivedAt,
      replyDueAt: enquiries.replyDueAt,
      repliedAt: enquiries.repliedAt,
    })
    .from(contactMessages)
    .innerJoin(enquiries, eq(enquiries.id, contactMessages.id))
    .where(
      and(
        filter.view ? inView[filter.view] : undefined,
        olderThan(filter.cursor, enquiries.receivedAt, enquiries.id),
      ),
    )
    .orderBy(desc(enquiries.receivedAt), desc(enquiries.id))
    .limit(PAGE_SIZE + 1);
  return toPage(rows, PAGE_SIZE, (row) => ({ at: row.receivedAt, id: row.id }));
}

export async function listSubscribers(ctx: Ctx, cursor: Position | null, size = PAGE_SIZE) {
  const isStanding = isNull(marketingConsents.withdrawnAt);
  const rows = await ctx.db
    .select({
      id: marketingConsents.id,
      clientId: clients.id,
      firstName: clients.firstName,
      lastName: clients.lastName,
      email: marketingConsents.address,
      wording: marketingConsents.wording,
      givenAt: marketingConsents.givenAt,
      token: marketingConsents.token,
    })
    .from(marketingConsents)
    .innerJoin(clients, eq(clients.id, marketingConsents.clientId))
    .where(and(isStanding, olderThan(cursor, marketingConsents.givenAt, marketingConsents.id)))
    .orderBy(desc(marketingConsents.givenAt), desc(marketingConsents.id))
    .limit(size + 1);
  const subscribers = rows.map(({ token, ...row }) => ({
    ...row,
    unsubscribeUrl: ctx.config.publicUrl + unsubscribePath(token),
  }));
  return {
    ...toPage(subscribers, size, (row) => ({ at: row.givenAt, id: row.id })),
    total: await ctx.db.$count(marketingConsents, isStanding),
  };
}
