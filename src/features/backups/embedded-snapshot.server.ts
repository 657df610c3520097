// The embedded database has one connection, which a backup's transaction would keep from visitors.
// So a backup reads in short statements, and works out for itself what stood there when it began:
// the rows that were written before then, and those that a trigger has seen changed or deleted since.
import { sql } from "drizzle-orm";
import type { Db } from "~/platform/db/database.server";
import { onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { rowText, type Table } from "./catalogue.server";

const PAGES_AT_A_TIME = 100;

// A setting lasts as long as the process, so triggers that a crash left behind do nothing.
const openBackups = sql`coalesce(nullif(current_setting('alongside.open_backups', true), ''), '0')::int`;

async function countBackups(db: Db, change: 1 | -1): Promise<number> {
  const { rows } = await db.execute<{ open: string }>(sql`
    select set_config('alongside.open_backups', (${openBackups} + ${change})::text, false) as open`);
  return Number(onlyRow(rows).open);
}

async function beginKeeping({ db }: { db: Db }) {
  if ((await countBackups(db, 1)) > 1) return;
  await db.execute(sql`create temp table former_rows (
    source name, place tid, written_by xid, line text)`);
  await db.execute(sql`create index on pg_temp.former_rows (source, place)`);
  await db.execute(sql`create or replace function keep_former_row() returns trigger as $$ begin
    insert into pg_temp.former_rows values (tg_table_name, old.ctid, old.xmin, old::text);
    return null;
  end $$ language plpgsql`);
}

async function endKeeping({ db }: { db: Db }) {
  // A disk that has filled up meanwhile leaves the database read-only, and this frees some of it.
  await db.execute(sql`set transaction read write`);
  if ((await countBackups(db, -1)) > 0) return;
  await db.execute(sql`drop function keep_former_row cascade`);
  await db.execute(sql`drop table pg_temp.former_rows`);
}

export async function whileKeepingChanges(
  ctx: { db: Db },
  tables: Table[],
  work: () => Promise<void>,
): Promise<void> {
  await inTransaction(ctx, beginKeeping);
  try {
    for (const { name } of tables) {
      await ctx.db.execute(sql`create or replace trigger keep_former_row
        after update or delete on public.${sql.identifier(name)}
        for each row when (${openBackups} > 0) execute function keep_former_row()`);
    }
    await work();
  } finally {
    await inTransaction(ctx, endKeeping);
  }
}

type Moment = { transaction: string; pages: Record<string, number> | null };

/** With one connection, every earlier transaction has ended, and no later one has begun. */
export async function markMoment(db: Db): Promise<Moment> {
  const { rows } = await db.execute<Moment>(sql`
    select pg_current_xact_id()::xid::text as transaction,
      json_object_agg(relname, pg_relation_size(oid) / current_setting('block_size')::int) as pages
    from pg_class where relnamespace = 'public'::regnamespace and relkind = 'r'`);
  return onlyRow(rows);
}

/** A row never moves from its place on a page, so the places say how far the reading has come. */
export function rowsAt(db: Db, moment: Moment, table: Table) {
  const source = sql`public.${sql.identifier(table.name)}`;
  const ageOfMoment = sql`age(${moment.transaction}::text::xid)`;
  const isUnchanged = sql`age(saved.xmin) > ${ageOfMoment}`;
  const wasChanged = sql`former.source = ${table.name}
    and age(former.written_by) > ${ageOfMoment} and age(former.xmin) < ${ageOfMoment}`;
  const places: string[] = [];
  let page = 0;

  async function findMorePlaces() {
    const [from, to] = [sql`${`(${page},0)`}::tid`, sql`${`(${page + PAGES_AT_A_TIME},0)`}::tid`];
    const { rows } = await db.execute<{ places: string | null }>(sql`
      select string_agg(place::text, ' ' order by place) as places from (
        select ctid as place from ${source} as saved
        where ctid >= ${from} and ctid < ${to} and ${isUnchanged}
        union all select place from pg_temp.former_rows as former
        where place >= ${from} and place < ${to} and ${wasChanged}) as found`);
    places.push(...(onlyRow(rows).places?.split(" ") ?? []));
    page += PAGES_AT_A_TIME;
  }

  return async function nextRows(count: number): Promise<string[]> {
    const pages = moment.pages?.[table.name] ?? 0;
    while (places.length < count && page < pages) await findMorePlaces();
    const wanted = places.splice(0, count);
    if (wanted.length === 0) return [];

    const [first, last] = [sql`${wanted[0]}::tid`, sql`${wanted.at(-1)}::tid`];
    const { rows } = await db.execute<{ line: string }>(sql`
      select ${rowText(table)} as line from ${source} as saved
      where ctid >= ${first} and ctid <= ${last} and ${isUnchanged}
      union all select ${rowText(table)}
      from pg_temp.former_rows as former, unnest(array[former.line::${source}]) as saved
      where former.place >= ${first} and former.place <= ${last} and ${wasChanged}`);
    if (rows.length !== wanted.length) throw new Error(`A backup lost its place in ${table.name}.`);
    return rows.map(({ line }) => line);
  };
}
