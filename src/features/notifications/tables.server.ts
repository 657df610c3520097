import { sql } from "drizzle-orm";
import { index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { users } from "~/features/accounts/tables.server";
import { id, instant } from "~/platform/db/columns.server";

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
    readAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.userId, table.createdAt),
    index().on(table.clientId),
    index("notifications_unread_index")
      .on(table.userId)
      .where(sql`${table.readAt} is null`),
  ],
);
