import { integer, pgTable, primaryKey, uuid } from "drizzle-orm/pg-core";
import { bytes, id, instant } from "../db/columns.server";

export const PIECE_BYTES = 256 * 1024;

/** The bytes of an upload, which never change. Its name, and who may see it, are its record's. */
export const files = pgTable("files", {
  id: id(),
  sizeBytes: integer().notNull(),
  createdAt: instant().notNull(),
});

export const filePieces = pgTable(
  "file_pieces",
  {
    fileId: uuid()
      .notNull()
      .references(() => files.id, { onDelete: "cascade" }),
    position: integer().notNull(),
    content: bytes().notNull(),
  },
  (table) => [primaryKey({ columns: [table.fileId, table.position] })],
);

/** A column that keeps a file. A file that no such column names is swept away. */
export const keptFile = () =>
  uuid()
    .notNull()
    .references(() => files.id);
