import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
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
import { assistantId } from "~/features/assistants/tables.server";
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
    /** The assistant's last day. */
    endsOn: date(),
    /** The last day that was planned. A changeover or the end of service may come sooner. */
    plannedEndsOn: date(),
    /** Set on a stand-in's placement: the placement that it covers. */
    coversId: uuid().references((): AnyPgColumn => placements.id, { onDelete: "cascade" }),
    /** The placement that this one takes over from. */
    replacesId: uuid().references((): AnyPgColumn => placements.id, { onDelete: "set null" }),
    isLead: boolean().notNull().default(false),
    createdAt: instant().notNull(),
  },
  (table) => [
    check("placements_status", isOneOf(table.status, placementStatuses)),
    check("placements_have_hours", sql`${table.hoursPerWeek} > 0`),
    check("placements_in_order", sql`${table.endsOn} >= ${table.startsOn}`),
    uniqueIndex("placements_one_per_pair")
      .on(table.clientId, table.assistantId)
      .where(sql`${table.status} <> 'ended' and ${table.coversId} is null`),
    uniqueIndex("placements_one_lead")
      .on(table.clientId)
      .where(sql`${table.isLead} and ${table.status} = 'active'`),
    index().on(table.clientId),
    index().on(table.assistantId, table.status),
    index().on(table.coversId),
    index().on(table.replacesId),
    index("placements_ending_index")
      .on(table.endsOn)
      .where(sql`${table.status} = 'active'`),
  ],
);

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
    index().on(table.clientId, table.ratedAt),
  ],
);
