import { getTableName, sql } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import type { Db } from "./database.server";

/**
 * Those of the table's rows that another row refers to. The referring tables come from the
 * database's own foreign keys, so that one which is added later counts too.
 */
export async function findReferenced(
  db: Db,
  table: PgTable,
  ids: string[],
  { except = [] }: { except?: string[] } = {},
): Promise<string[]> {
  const { rows: references } = await db.execute<{ source: string; key: string }>(sql`
    select conrelid::regclass::text as source, attname::text as key
    from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
    where confrelid = ${getTableName(table)}::text::regclass
      and conrelid::regclass::text <> all(${sql.param(except)}::text[])`);
  if (references.length === 0) return [];
  const selects = references.map(
    ({ source, key }) => sql`select ${sql.identifier(key)} as id from ${sql.raw(source)}
      where ${sql.identifier(key)} = any(${sql.param(ids)}::uuid[])`,
  );
  const { rows } = await db.execute<{ id: string }>(sql.join(selects, sql` union `));
  return rows.map((row) => row.id);
}
