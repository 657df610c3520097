import { sql } from "drizzle-orm";
import { boolean, check, date, pgTable, text, unique } from "drizzle-orm/pg-core";
import { id, instant } from "~/platform/db/columns.server";

/** The half of the recovery key that locks a backup. The half that opens one is never kept. */
export const recoveryKey = pgTable(
  "recovery_key",
  {
    id: boolean().primaryKey().default(true),
    recipient: text().notNull(),
    confirmedAt: instant().notNull(),
  },
  (table) => [check("recovery_key_is_one_row", sql`${table.id}`)],
);

export const backupStorage = pgTable(
  "backup_storage",
  {
    id: boolean().primaryKey().default(true),
    endpoint: text().notNull(),
    region: text().notNull(),
    bucket: text().notNull(),
    accessKeyId: text().notNull(),
    encryptedSecret: text().notNull(),
  },
  (table) => [check("backup_storage_is_one_row", sql`${table.id}`)],
);

/** That a night's copy to storage was tried, and how it went. */
export const backupCopies = pgTable(
  "backup_copies",
  {
    id: id(),
    night: date().notNull(),
    bucketUrl: text().notNull(),
    recipient: text().notNull(),
    firstTriedAt: instant().notNull(),
    /** Until then a process is at work on it. */
    heldUntil: instant(),
    objectName: text(),
    /** An upload in parts that is still open, and that the storage charges for until it is ended. */
    uploadId: text(),
    finishedAt: instant(),
    problem: text(),
  },
  // Another bucket or another key is owed a copy at once, and not only the next night.
  (table) => [unique("backup_copies_once").on(table.night, table.bucketUrl, table.recipient)],
);
