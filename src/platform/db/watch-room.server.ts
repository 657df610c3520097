import type { PGlite, Transaction } from "@electric-sql/pglite";
import type { Logger } from "pino";
import { freeBytes, ROOM_FOR_WRITES_BYTES } from "../disk/space.server";

/** Keeps the database read-only while its disk is nearly full, so that no write can get past. */
export function watchRoom(pglite: PGlite, folder: string, log: Logger) {
  const hasNoRoom = () => freeBytes(folder) < ROOM_FOR_WRITES_BYTES;
  let isReadOnly = false;

  return {
    async beforeStatement(): Promise<void> {
      if (hasNoRoom() === isReadOnly) return;
      isReadOnly = !isReadOnly;
      if (isReadOnly) log.error({ folder }, "The disk is full, so nothing can be saved");
      else log.warn({ folder }, "The disk has room again, and saving works");
      await pglite.exec(`set default_transaction_read_only = ${String(isReadOnly)}`);
      // This frees the log's old segments, and readies some for the little that reading logs.
      if (isReadOnly) await pglite.exec("checkpoint");
    },
    /** A restore or an upgrade is one transaction, and can fill the disk by itself. */
    async withinTransaction(transaction: Transaction): Promise<void> {
      if (!isReadOnly && hasNoRoom()) await transaction.exec("set transaction read only");
    },
  };
}
