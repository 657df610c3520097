import { type SQL, sql } from "drizzle-orm";
import type { Db } from "~/platform/db/database.server";

// Tables are found by asking the database, so that a new one cannot be left out of a backup.

export type Table = { name: string; columns: { name: string; type: string }[] };

const publicSchema = sql`'public'::regnamespace`;
const isNoExtensions = (oid: SQL) =>
  sql`not exists (select from pg_depend where objid = ${oid} and deptype = 'e')`;
const ourTables = sql`(select oid from pg_class c
  where relnamespace = ${publicSchema} and relkind = 'r' and ${isNoExtensions(sql`c.oid`)})`;

/** Every table, with the columns that hold something of their own. */
export async function listTables(db: Db): Promise<Table[]> {
  const { rows } = await db.execute<Table>(sql`
    select relname as name, json_agg(
      json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum
    ) as columns
    from pg_class c join pg_attribute on attrelid = c.oid
    where c.oid in ${ourTables} and attnum > 0 and not attisdropped and attgenerated = ''
    group by relname order by relname`);
  return rows;
}

/** A row of the table, which the query must call `saved`, as a backup holds it. */
export function rowText({ columns }: Table): SQL {
  const values = columns.map(({ name }) => sql`saved.${sql.identifier(name)}`);
  return sql`row(${sql.join(values, sql`, `)})::text`;
}

export async function readSequences(db: Db): Promise<Record<string, string>> {
  const { rows } = await db.execute<{ name: string; value: string }>(sql`
    select sequencename as name, last_value::text as value from pg_sequences
    where schemaname = 'public' and last_value is not null`);
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

export async function setSequences(db: Db, values: Record<string, string>): Promise<void> {
  await db.execute(sql`
    select setval(c.oid::regclass, value::bigint)
    from jsonb_each_text(${JSON.stringify(values)}::text::jsonb)
    join pg_class c on relname = key and relkind = 'S' and relnamespace = ${publicSchema}`);
}

/** Drops whatever migrations make, except extensions, which they make only where there are none. */
export async function dropEverything(db: Db): Promise<void> {
  const { rows } = await db.execute<{ statement: string }>(sql`
    select format('drop table if exists %s cascade', oid::regclass) as statement
      from ${ourTables} as tables
    union all select format('drop sequence if exists %s cascade', oid::regclass) from pg_class c
      where relnamespace = ${publicSchema} and relkind = 'S' and ${isNoExtensions(sql`c.oid`)}
    union all select format('drop routine if exists %s cascade', oid::regprocedure) from pg_proc p
      where pronamespace = ${publicSchema} and ${isNoExtensions(sql`p.oid`)}
    union all select format('drop type if exists %s cascade', oid::regtype) from pg_type t
      where typnamespace = ${publicSchema} and typtype in ('e', 'd', 'r')
        and ${isNoExtensions(sql`t.oid`)}
    union all select 'drop schema if exists drizzle cascade'`);
  for (const { statement } of rows) await db.execute(sql.raw(statement));
}

/**
 * Does the work without foreign keys, triggers or indexes, so that rows can come in any order and
 * just as they were. Putting the keys back checks every row. Unlike `session_replication_role`,
 * this needs no superuser. Call it in a transaction.
 */
export async function withBareTables(db: Db, work: () => Promise<void>): Promise<void> {
  const { rows: guards } = await db.execute<{ remove: string; putBack: string }>(sql`
    select 1 as step,
      format('alter table %s drop constraint %I', conrelid::regclass, conname) as remove,
      format('alter table %s add constraint %I %s',
        conrelid::regclass, conname, pg_get_constraintdef(oid)) as "putBack"
      from pg_constraint where contype = 'f' and conrelid in ${ourTables}
    union all select 2,
      format('alter table %s disable trigger %I', tgrelid::regclass, tgname),
      format('alter table %s enable trigger %I', tgrelid::regclass, tgname)
      from pg_trigger where not tgisinternal and tgenabled = 'O' and tgrelid in ${ourTables}
    union all select 3, format('drop index %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
      from pg_index where indrelid in ${ourTables}
        and not exists (select from pg_constraint where conindid = indexrelid)
    order by step`);

  for (const { remove } of guards) await db.execute(sql.raw(remove));
  await work();
  for (const { putBack } of guards.reverse()) await db.execute(sql.raw(putBack));
}
