import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  check,
  index,
  jsonb,
  pgTable,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { users } from "~/features/accounts/tables.server";
import { id, instant, isOneOf } from "~/platform/db/columns.server";
import type { Attribution } from "./attribution";
import { activityTypes, enquiryKinds, priorities, stages } from "./model";

export const clients = pgTable(
  "clients",
  {
    id: id(),
    firstName: text().notNull(),
    lastName: text().notNull(),
    /** E.164. */
    phone: text(),
    businessName: text(),
    websiteUrl: text(),
    monthlyRevenue: text(),
    hoursNeeded: text(),
    primaryChallenges: text().array().notNull().default([]),
    timeZone: text(),
    stage: text({ enum: stages }).notNull().default("lead"),
    priority: text({ enum: priorities }).notNull().default("medium"),
    /** Her first touch. Later visits are kept on their own enquiries. */
    source: text().notNull(),
    attribution: jsonb().$type<Attribution>(),
    searchText: text().notNull(),
    createdAt: instant().notNull(),
    updatedAt: instant().notNull(),
  },
  (table) => [
    check("clients_stage", isOneOf(table.stage, stages)),
    check("clients_priority", isOneOf(table.priority, priorities)),
    index().on(table.createdAt, table.id),
    index().on(table.stage, table.createdAt, table.id),
    index("clients_search_index").using("gin", table.searchText.op("gin_trgm_ops")),
  ],
);

/** The column by which any table refers to a client. */
export const clientId = () =>
  uuid()
    .notNull()
    .references(() => clients.id);

const staffId = () => uuid().references(() => users.id, { onDelete: "set null" });
const serial = () => bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity();

/** A client may have no address (an import) or several (a merge). */
export const clientEmails = pgTable(
  "client_emails",
  { address: text().primaryKey(), clientId: clientId(), isPrimary: boolean().notNull() },
  (table) => [
    check("client_emails_are_lower_case", sql`${table.address} = lower(${table.address})`),
    index().on(table.clientId),
    uniqueIndex("client_emails_one_primary")
      .on(table.clientId)
      .where(sql`${table.isPrimary}`),
  ],
);

export const stageChanges = pgTable(
  "stage_changes",
  {
    id: serial(),
    clientId: clientId(),
    /** Null on her first row. */
    fromStage: text({ enum: stages }),
    toStage: text({ enum: stages }).notNull(),
    actorId: staffId(),
    changedAt: instant().notNull(),
  },
  (table) => [index().on(table.clientId, table.changedAt)],
);

export const activities = pgTable(
  "activities",
  {
    id: serial(),
    clientId: clientId(),
    type: text({ enum: activityTypes }).notNull(),
    description: text().notNull(),
    actorId: staffId(),
    createdAt: instant().notNull(),
  },
  (table) => [
    check("activities_type", isOneOf(table.type, activityTypes)),
    index().on(table.clientId, table.createdAt, table.id),
  ],
);

/** One approach from a founder, which starts the reply clock. */
export const enquiries = pgTable(
  "enquiries",
  {
    id: id(),
    clientId: clientId(),
    kind: text({ enum: enquiryKinds }).notNull(),
    source: text().notNull(),
    attribution: jsonb().$type<Attribution>(),
    receivedAt: instant().notNull(),
    replyDueAt: instant().notNull(),
    repliedAt: instant(),
  },
  (table) => [
    check("enquiries_kind", isOneOf(table.kind, enquiryKinds)),
    index().on(table.clientId),
    index().on(table.receivedAt, table.id),
    index("enquiries_unanswered_index")
      .on(table.replyDueAt)
      .where(sql`${table.repliedAt} is null`),
  ],
);
