import { eq } from "drizzle-orm";
import type { AnyPgColumn, PgTable } from "drizzle-orm/pg-core";
import type { Ctx } from "~/platform/context.server";

/** A row by its columns' names in the database. */
export type StoredRow = Record<string, unknown>;

/** What becomes of one table's rows when two clients are merged, and when one is erased. */
export type ClientDataRule = {
  table: PgTable;
  merge(ctx: Ctx, fromId: string, intoId: string): Promise<unknown>;
  erase(ctx: Ctx, clientId: string): Promise<unknown>;
  /** What the export of her data holds of her rows. Left out, it is all of them. */
  exported?: (rows: StoredRow[]) => StoredRow[];
};

/** The usual rule: the rows follow her in a merge, and go when she is erased. */
export function followsClient(table: PgTable & { clientId: AnyPgColumn }): ClientDataRule {
  return {
    table,
    merge: (ctx, fromId, intoId) =>
      ctx.db.update(table).set({ clientId: intoId }).where(eq(table.clientId, fromId)),
    erase: (ctx, clientId) => ctx.db.delete(table).where(eq(table.clientId, clientId)),
  };
}
