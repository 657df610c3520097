import { type SQL, sql } from "drizzle-orm";
import {
  boolean,
  check,
  date,
  index,
  integer,
  pgTable,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { assistantId, assistants } from "~/features/assistants/tables.server";
import { clientId } from "~/features/clients/tables.server";
import { id, instant, isOneOf } from "~/platform/db/columns.server";
import { placementStatuses } from "./model";

export const placements = pgTable(
  "placements",
  {
    id: id(),
    clientId: clientId(),
    assistantId: assistantId(),
    status: text({ enum: placementStatuses }).notNull().default("active"),
    hoursPerWeek: integer().notNull(),
    /** Both dates are the agency's. */
    startsOn: date().notNull(),
    /** Her last day. */
    endsOn: date(),
    isLead: boolean().notNull().default(false),
    createdAt: instant().notNull(),
  },
  (table) => [
    check("placements_status", isOneOf(table.status, placementStatuses)),
    check("placements_have_hours", sql`${table.hoursPerWeek} > 0`),
    check("placements_in_order", sql`${table.endsOn} >= ${table.startsOn}`),
    uniqueIndex("placements_one_per_pair")
      .on(table.clientId, table.assistantId)
      .where(sql`${table.status} <> 'ended'`),
    uniqueIndex("placements_one_lead")
      .on(table.clientId)
      .where(sql`${table.isLead} and ${table.status} = 'active'`),
    index().on(table.clientId),
    index().on(table.assistantId, table.status),
  ],
);

/** Placements that count against an assistant's hours: running, yet to start, or held. */
export function takesHoursOn(today: string): SQL {
  return sql`(${placements.status} <> 'ended' and coalesce(${placements.endsOn} >= ${today}, true))`;
}

/** Placements that give an assistant her client today. */
export function isCurrentOn(today: string): SQL {
  return sql`(${takesHoursOn(today)} and ${placements.status} = 'active' and ${placements.startsOn} <= ${today})`;
}

/** A task is the client's, so it stays when her assistant changes. */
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

/** What a client wants, and how she likes things done. Her assistants and the admins share it. */
export const handbooks = pgTable("handbooks", {
  clientId: clientId().primaryKey(),
  goals: text().notNull().default(""),
  /** Markdown. */
  body: text().notNull().default(""),
  updatedByName: text(),
  updatedAt: instant().notNull(),
});

/** A client's mark for an assistant. */
export const ratings = pgTable(
  "ratings",
  {
    id: id(),
    clientId: clientId(),
    assistantId: assistantId(),
    score: integer().notNull(),
    comment: text(),
    ratedAt: instant().notNull(),
  },
  (table) => [
    check("ratings_score", sql`${table.score} between 1 and 5`),
    index().on(table.assistantId),
    index().on(table.clientId),
  ],
);
