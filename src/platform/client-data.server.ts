import { eq } from "drizzle-orm";
import type { AnyPgColumn, PgTable } from "drizzle-orm/pg-core";
import type { Ctx } from "./context.server";

/** A row by its columns' names in the database. */
export type StoredRow = Record<string, unknown>;

/** What becomes of one table's rows when two clients are merged, and when one is erased. */
export type ClientDataRule = {
  table: PgTable;
  merge(ctx: Ctx, fromId: string, intoId: string): Promise<unknown>;
  erase(ctx: Ctx, clientId: string): Promise<unknown>;
  /** What a client's data export holds of these rows. Left out, it holds all of them. */
  exported?: (rows: StoredRow[]) => StoredRow[];
  /** Tables that hang from these rows but hold someone else's work, and so stay out of the export. */
  othersWork?: PgTable[];
};

/** The usual rule: the rows move to the surviving client in a merge, and go when the client is erased. */
export function followsClient(table: PgTable & { clientId: AnyPgColumn }): ClientDataRule {
  return {
    table,
    merge: (ctx, fromId, intoId) =>
      ctx.db.update(table).set({ clientId: intoId }).where(eq(table.clientId, fromId)),
    erase: (ctx, clientId) => ctx.db.delete(table).where(eq(table.clientId, clientId)),
  };
}
