import { sql } from "drizzle-orm";
import { date, index, jsonb, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { assistantId } from "~/features/assistants/tables.server";
import { colleagues } from "~/features/clients/my-page/tables.server";
import { clientId } from "~/features/clients/tables.server";
import { id, instant } from "~/platform/db/columns.server";
import type { Counted, DayOfWork } from "./daily/schemas";

/** It is kept as it was sent. Only its line can be changed. */
export const dailyReports = pgTable(
  "daily_reports",
  {
    id: id(),
    clientId: clientId(),
    assistantId: assistantId(),
    line: text().notNull(),
    work: jsonb().$type<DayOfWork>().notNull(),
    counted: jsonb().$type<Counted>().notNull(),
    /** Of the draft that it was sent from, so that a second press finds it. */
    version: text().notNull(),
    sentAt: instant().notNull(),
    editedAt: instant(),
  },
  (table) => [
    index().on(table.clientId, table.sentAt, table.id),
    index().on(table.assistantId, table.sentAt),
  ],
);

/** A daily report that is news to the client or to a colleague. The row goes once it has been seen. */
export const unreadReports = pgTable(
  "unread_reports",
  {
    id: id(),
    reportId: uuid()
      .notNull()
      .references(() => dailyReports.id, { onDelete: "cascade" }),
    clientId: clientId(),
    /** Null for the client. */
    colleagueId: uuid().references(() => colleagues.id, { onDelete: "cascade" }),
    /** From when it is considered for mail. Null once it was mailed, or will not be. */
    mailAt: instant(),
  },
  (table) => [
    index().on(table.reportId),
    index().on(table.clientId),
    index()
      .on(table.mailAt)
      .where(sql`${table.mailAt} is not null`),
  ],
);

/** That a period's report was sent. Its figures are never stored, so they cannot differ from the records. */
export const periodReports = pgTable(
  "period_reports",
  {
    clientId: clientId(),
    startsOn: date().notNull(),
    sentAt: instant().notNull(),
    /** From when it is considered for mail. Null once it was mailed, or will not be. */
    mailAt: instant(),
    seenAt: instant(),
  },
  (table) => [
    primaryKey({ columns: [table.clientId, table.startsOn] }),
    index()
      .on(table.mailAt)
      .where(sql`${table.mailAt} is not null`),
  ],
);

/** An assistant who has been asked for a note has a row, so nobody is asked twice. */
export const periodNotes = pgTable(
  "period_notes",
  {
    clientId: clientId(),
    startsOn: date().notNull(),
    assistantId: assistantId(),
    text: text().notNull().default(""),
  },
  (table) => [primaryKey({ columns: [table.clientId, table.startsOn, table.assistantId] })],
);
