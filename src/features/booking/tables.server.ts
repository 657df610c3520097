import { sql } from "drizzle-orm";
import {
  check,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  unique,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { users } from "~/features/accounts/tables.server";
import { clientId, enquiries } from "~/features/clients/tables.server";
import { id, instant, isOneOf } from "~/platform/db/columns.server";
import type { WeeklyRange } from "./availability/free-slots";
import { callKinds, callStatuses } from "./model";

export const hosts = pgTable("hosts", {
  id: id(),
  /** Null only on a new installation, until the first admin becomes this host. */
  userId: uuid()
    .unique()
    .references(() => users.id),
  /** Null follows the agency's zone. */
  timeZone: text(),
  weekly: jsonb().$type<WeeklyRange[]>().notNull(),
  noticeHours: integer().notNull(),
  bufferMinutes: integer().notNull(),
  horizonDays: integer().notNull(),
  meetingUrl: text(),
});

/** One submitted booking form, kept as it was sent. Its enquiry holds the client and the clock. */
export const assessments = pgTable(
  "assessments",
  {
    id: uuid()
      .primaryKey()
      .references(() => enquiries.id, { onDelete: "cascade" }),
    /** Opens her thank-you page. */
    token: text().notNull().unique(),
    requestId: text(),
    firstName: text().notNull(),
    lastName: text().notNull(),
    email: text().notNull(),
    phone: text(),
    businessName: text(),
    websiteUrl: text(),
    monthlyRevenue: text(),
    hoursNeeded: text(),
    primaryChallenges: text().array().notNull(),
    timeZone: text().notNull(),
    /** Her plan from the delegation blueprint, in words, if she made one first. */
    blueprint: text(),
    /** The time that she picked on the form. Her call may have moved since. */
    requestedStart: instant(),
    // She may add these two afterwards, for the review before the call.
    socialLinks: text(),
    tools: text(),
  },
  (table) => [unique("assessments_one_per_request").on(table.email, table.requestId)],
);

// The constraint calls_no_overlap_per_host is in a custom migration: Drizzle cannot express it.
export const calls = pgTable(
  "calls",
  {
    id: id(),
    clientId: clientId(),
    hostId: uuid()
      .notNull()
      .references(() => hosts.id),
    assessmentId: uuid().references(() => assessments.id),
    kind: text({ enum: callKinds }).notNull(),
    status: text({ enum: callStatuses }).notNull().default("booked"),
    startsAt: instant().notNull(),
    endsAt: instant().notNull(),
    // As she gave them for this call, so that its link shows nothing from the client's record.
    guestName: text().notNull(),
    guestEmail: text().notNull(),
    guestTimeZone: text().notNull(),
    /** The secret in her private link. Every mail about the call repeats it, so it is not hashed. */
    token: text().notNull().unique(),
    /** A calendar ignores an update whose organizer differs from the first invitation's. */
    organizerEmail: text().notNull(),
    sequence: integer().notNull().default(0),
    bookedAt: instant().notNull(),
  },
  (table) => [
    check("calls_kind", isOneOf(table.kind, callKinds)),
    check("calls_status", isOneOf(table.status, callStatuses)),
    check("calls_end_after_start", sql`${table.endsAt} > ${table.startsAt}`),
    uniqueIndex("calls_one_per_guest_and_time")
      .on(table.guestEmail, table.startsAt)
      .where(sql`${table.status} <> 'cancelled'`),
    index().on(table.startsAt),
    index().on(table.clientId),
    index().on(table.assessmentId),
  ],
);
