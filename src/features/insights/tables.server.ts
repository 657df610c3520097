import { date, integer, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "~/platform/db/columns.server";

/** A row of the queue that is out of sight for a while, for every admin. */
export const snoozes = pgTable("snoozes", {
  key: text().primaryKey(),
  endsAt: instant().notNull(),
});

/** A promise in the queue that the admins have been warned of. */
export const promiseWarnings = pgTable("promise_warnings", { key: text().primaryKey() });

/** The days whose digest has been dealt with. */
export const digests = pgTable("digests", { day: date().primaryKey() });

/** An assistant's profile says only what she can work now, so each day's hours are written down. */
export const capacityDays = pgTable("capacity_days", {
  day: date().primaryKey(),
  /** A week, among the certified. */
  freeHours: integer().notNull(),
});
