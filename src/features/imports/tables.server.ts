import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { users } from "~/features/accounts/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import type { Receipt } from "~/features/clients/bulk/model";
import { clientId, clients } from "~/features/clients/tables.server";
import { id, instant, isOneOf } from "~/platform/db/columns.server";
import { busyStatuses, importKinds, importStatuses } from "./model";

const count = () => integer().notNull().default(0);

export const imports = pgTable(
  "imports",
  {
    id: id(),
    kind: text({ enum: importKinds }).notNull(),
    fileName: text().notNull(),
    headers: text().array().notNull(),
    status: text({ enum: importStatuses }).notNull(),
    total: count(),
    created: count(),
    updated: count(),
    skipped: count(),
    refused: count(),
    /** How many of those created or updated an undo has put back, and how many it left alone. */
    undone: count(),
    spared: count(),
    actorId: uuid().references(() => users.id, { onDelete: "set null" }),
    startedAt: instant().notNull(),
  },
  (table) => [
    check("imports_status", isOneOf(table.status, importStatuses)),
    // A file is matched against the records as they stand, so another must not be changing them.
    uniqueIndex("imports_one_at_a_time")
      .on(sql`(true)`)
      .where(isOneOf(table.status, busyStatuses)),
  ],
);

const importId = () =>
  uuid()
    .notNull()
    .references(() => imports.id, { onDelete: "cascade" });

/** The rows that are still to be written. Each batch goes in the transaction that writes it. */
export const importBatches = pgTable(
  "import_batches",
  {
    importId: importId(),
    position: integer().notNull(),
    /** JSON, which the database has no need to look into. */
    rows: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.importId, table.position] })],
);

export const refusedRows = pgTable(
  "refused_rows",
  {
    importId: importId(),
    number: integer().notNull(),
    cells: text().array().notNull(),
    reason: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.importId, table.number] })],
);

/** What it takes to undo one client's part of an import. After an undo, those who were spared. */
export const importedClients = pgTable(
  "imported_clients",
  {
    importId: importId(),
    clientId: clientId(),
    /** Her `updatedAt` as the import left it. Null once someone was merged into her. */
    writtenAt: instant(),
    receipt: jsonb().$type<Receipt>().notNull(),
    isSpared: boolean().notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.importId, table.clientId] }),
    index().on(table.clientId),
  ],
);

/** Whom a row is about, where it is about a client or an assistant. */
const whose = () => ({
  clientId: uuid().references(() => clients.id),
  assistantId: uuid().references(() => assistants.id, { onDelete: "cascade" }),
});

/** What it takes to undo one row of any other kind of file. After an undo, what was spared. */
export const importedRecords = pgTable(
  "imported_records",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    importId: importId(),
    ...whose(),
    receipt: jsonb().notNull(),
    sparedBecause: text(),
  },
  (table) => [
    index().on(table.importId, table.id),
    index().on(table.clientId),
    index().on(table.assistantId),
  ],
);

/** Whom the owner has said that a name in her old books means. With neither id, it is nobody here. */
export const importNames = pgTable(
  "import_names",
  {
    /** The id of the question that it answers. */
    question: text().primaryKey(),
    importId: importId(),
    ...whose(),
    /** With no client: the time is the agency's own, and is imported all the same. */
    isOwnTime: boolean().notNull(),
  },
  (table) => [index().on(table.clientId)],
);
