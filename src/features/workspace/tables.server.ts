import { date, index, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { assistants } from "~/features/assistants/tables.server";
import { clientId } from "~/features/clients/tables.server";
import { id, instant } from "~/platform/db/columns.server";

/** A task is the client's, so it stays when the assistant changes. */
export const tasks = pgTable(
  "tasks",
  {
    id: id(),
    clientId: clientId(),
    /** Who is to do it, or who did. With none, it is for any of the client's assistants. */
    assistantId: uuid().references(() => assistants.id),
    title: text().notNull(),
    details: text(),
    dueOn: date(),
    completedAt: instant(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index().on(table.clientId, table.completedAt),
    index().on(table.assistantId, table.completedAt),
  ],
);

/** A client's goals and preferences, shared with that client's assistants and the admins. */
export const handbooks = pgTable("handbooks", {
  clientId: clientId().primaryKey(),
  goals: text().notNull().default(""),
  /** Markdown. */
  body: text().notNull().default(""),
  updatedByName: text(),
  updatedAt: instant().notNull(),
});
