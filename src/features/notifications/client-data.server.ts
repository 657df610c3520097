import { eq, sql } from "drizzle-orm";
import { type ClientDataRule, followsClient } from "~/platform/client-data.server";
import { outbox } from "~/platform/tables.server";
import { notifications } from "./tables.server";

/** A link with a long token in it opens a call, a check-in or a payment for whoever holds it. */
const PRIVATE_LINK = /https?:\/\/\S*[\w-]{32}[^\s\])>]*/g;

export const notificationsRules: ClientDataRule[] = [
  {
    ...followsClient(outbox),
    exported: (mails) =>
      mails.map(({ to_address, subject, text, is_confidential, created_at, sent_at }) => ({
        to_address,
        subject,
        text: is_confidential ? null : String(text).replace(PRIVATE_LINK, "(private link)"),
        created_at,
        sent_at,
      })),
  },
  {
    ...followsClient(notifications),
    merge: (ctx, fromId, intoId) =>
      ctx.db
        .update(notifications)
        .set({ clientId: intoId, link: sql`replace(${notifications.link}, ${fromId}, ${intoId})` })
        .where(eq(notifications.clientId, fromId)),
  },
];
