import { getTableName, sql } from "drizzle-orm";
import type { PgInsertValue, PgTable } from "drizzle-orm/pg-core";
import type { Prepared, WithDb } from "./built-once.server";
import { sendAhead } from "./transaction.server";

const bySession = new WeakMap<object, Map<string, Prepared<unknown>>>();

/** For a busy path's row that nobody reads back. It is sent ahead, and built once for each set of columns. */
export function insertRow<Table extends PgTable>(
  ctx: WithDb,
  table: Table,
  row: Table["$inferInsert"],
): Promise<void> {
  // A column cannot encode a null, so a null is part of the statement.
  const given = Object.entries(row).filter(([, value]) => value !== undefined);
  const shape = [getTableName(table), given.map(([key, value]) => [key, value === null])].join();
  const built = bySession.get(ctx.db._.session) ?? new Map<string, Prepared<unknown>>();
  let insert = built.get(shape);
  if (!insert) {
    const blanks = given.map(([key, value]) => [key, value === null ? null : sql.placeholder(key)]);
    const values = Object.fromEntries(blanks) as PgInsertValue<Table>;
    // With no name, the database prepares it only in work that runs `together`.
    insert = ctx.db.insert(table).values(values).prepare("");
    bySession.set(ctx.db._.session, built.set(shape, insert));
  }
  return sendAhead(ctx, insert.execute(row));
}
