import { sql } from "drizzle-orm";
import {
  bigint,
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
import { timeEntries } from "~/features/hours/tables.server";
import { id, instant, isOneOf } from "~/platform/db/columns.server";
import { lineKinds, payFrequencies, payoutMethods } from "./model";

export const paySettings = pgTable(
  "pay_settings",
  {
    id: boolean().primaryKey().default(true),
    frequency: text({ enum: payFrequencies }).notNull().default("monthly"),
    /** The last day of the latest period that the admins were told to pay. */
    announcedUntil: date(),
  },
  (table) => [
    check("pay_settings_is_one_row", sql`${table.id}`),
    check("pay_settings_frequency", isOneOf(table.frequency, payFrequencies)),
  ],
);

/** A draft until it is marked paid. From then on neither it nor its lines change. */
export const payRuns = pgTable(
  "pay_runs",
  {
    id: id(),
    startsOn: date().notNull().unique(),
    endsOn: date().notNull(),
    createdAt: instant().notNull(),
    exportedAt: instant(),
    /** When its lines last changed, which makes an earlier export out of date. */
    changedAt: instant().notNull(),
    paidAt: instant(),
  },
  (table) => [
    check("pay_runs_in_order", sql`${table.endsOn} >= ${table.startsOn}`),
    uniqueIndex("pay_runs_one_draft")
      .on(sql`(true)`)
      .where(sql`${table.paidAt} is null`),
  ],
);

const runId = () =>
  uuid()
    .notNull()
    .references(() => payRuns.id, { onDelete: "cascade" });

/** An assistant's lines in a run are her statement. None names a client, so erasing one leaves them be. */
export const payLines = pgTable(
  "pay_lines",
  {
    id: id(),
    position: bigint({ mode: "number" }).notNull().generatedAlwaysAsIdentity(),
    runId: runId(),
    assistantId: assistantId(),
    kind: text({ enum: lineKinds }).notNull(),
    description: text().notNull(),
    minutes: integer(),
    centsPerHour: integer(),
    amountCents: integer().notNull(),
  },
  (table) => [
    check("pay_lines_kind", isOneOf(table.kind, lineKinds)),
    check(
      "pay_lines_add_up",
      sql`${table.kind} <> 'hours' or (${table.amountCents} = round(${table.minutes}::numeric * ${table.centsPerHour} / 60)) is true`,
    ),
    index().on(table.runId),
    index().on(table.assistantId),
  ],
);

/** Which run holds each row of time. Its key is what keeps any hour from being paid twice. */
export const paidTime = pgTable(
  "paid_time",
  {
    entryId: uuid()
      .primaryKey()
      .references(() => timeEntries.id),
    runId: runId(),
    centsPerHour: integer().notNull(),
    /** These two are the entry's, which is locked. They show what was paid at another rate than today's table gives. */
    assistantId: uuid().notNull(),
    workedOn: date().notNull(),
  },
  (table) => [
    index().on(table.runId),
    index("paid_time_rates_index").on(table.assistantId, table.workedOn, table.centsPerHour),
  ],
);

export const payoutDetails = pgTable(
  "payout_details",
  {
    assistantId: assistantId().primaryKey(),
    method: text({ enum: payoutMethods }).notNull(),
    encryptedDetails: text().notNull(),
    updatedAt: instant().notNull(),
  },
  (table) => [check("payout_details_method", isOneOf(table.method, payoutMethods))],
);
