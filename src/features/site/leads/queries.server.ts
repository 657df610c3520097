import { and, eq, isNull, not, sql } from "drizzle-orm";
import { awaitsReply, isRealEnquiry, wasRepliedTo } from "~/features/clients/scopes.server";
import { clientEmails, clients, enquiries } from "~/features/clients/tables.server";
import type { Ctx } from "~/platform/context.server";
import { newestFirst, toPage } from "~/platform/db/paging.server";
import { unsubscribePath } from "../pages";
import { contactMessages, marketingConsents } from "../tables.server";
import type { MessageView } from "./model";

const PAGE_SIZE = 25;

const latestMessage = newestFirst(enquiries.receivedAt, enquiries.id);

export async function listMessages(
  ctx: Ctx,
  filter: { view: MessageView | null; cursor: string | null },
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
      cursor: latestMessage.cursor,
    })
    .from(contactMessages)
    .innerJoin(enquiries, eq(enquiries.id, contactMessages.id))
    .where(
      and(
        isRealEnquiry,
        filter.view ? inView[filter.view] : undefined,
        latestMessage.after(filter.cursor),
      ),
    )
    .orderBy(...latestMessage.orderBy)
    .limit(PAGE_SIZE + 1);
  return toPage(rows, PAGE_SIZE);
}

const latestConsent = newestFirst(marketingConsents.givenAt, marketingConsents.id);

export async function listSubscribers(ctx: Ctx, cursor: string | null, size = PAGE_SIZE) {
  // An address that was corrected or removed was perhaps never the client's to subscribe.
  const isStillTheirs = sql`exists (select from ${clientEmails} where ${and(
    eq(clientEmails.clientId, marketingConsents.clientId),
    eq(clientEmails.address, marketingConsents.address),
  )})`;
  const isStanding = and(
    isNull(marketingConsents.withdrawnAt),
    not(marketingConsents.isSpam),
    isStillTheirs,
  );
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
      cursor: latestConsent.cursor,
    })
    .from(marketingConsents)
    .innerJoin(clients, eq(clients.id, marketingConsents.clientId))
    .where(and(isStanding, latestConsent.after(cursor)))
    .orderBy(...latestConsent.orderBy)
    .limit(size + 1);
  const subscribers = rows.map(({ token, ...row }) => ({
    ...row,
    unsubscribeUrl: ctx.config.publicUrl + unsubscribePath(token),
  }));
  return {
    ...toPage(subscribers, size),
    total: await ctx.db.$count(marketingConsents, isStanding),
  };
}
