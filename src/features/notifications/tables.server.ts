import { sql } from "drizzle-orm";
import { boolean, index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { users } from "~/features/accounts/tables.server";
import { id, instant } from "~/platform/db/columns.server";
import type { Permission } from "~/platform/permissions";
import type { NotificationKind } from "./model";

export const notifications = pgTable(
  "notifications",
  {
    id: id(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    /** The client that it names, so that erasing her finds it. */
    clientId: uuid(),
    type: text().notNull(),
    title: text().notNull(),
    message: text().notNull(),
    link: text().notNull(),
    /** It is shown only while its reader holds this permission. */
    needs: text().$type<Permission>(),
    readAt: instant(),
    /** She asked for its kind by mail, and the mail job has not come to it yet. */
    awaitsMail: boolean().notNull().default(false),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.userId, table.createdAt),
    index().on(table.clientId),
    index("notifications_unread_index")
      .on(table.userId)
      .where(sql`${table.readAt} is null`),
    index("notifications_awaiting_mail_index")
      .on(table.createdAt)
      .where(sql`${table.awaitsMail}`),
  ],
);

/** Someone with no row has the starting choices of model.ts. */
export const mailChoices = pgTable("mail_choices", {
  userId: uuid()
    .primaryKey()
    .references(() => users.id, { onDelete: "cascade" }),
  kinds: text().array().$type<NotificationKind[]>().notNull(),
  wantsDigest: boolean().notNull(),
});
