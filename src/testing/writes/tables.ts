import { sql } from "drizzle-orm";
import pg from "pg";
import type { Database } from "~/platform/db/database.server";

type Table = { name: string; columns: string };

const ask = async <Row extends Record<string, unknown>>({ db }: Database, query: string) =>
  (await db.execute(sql.raw(query))).rows as Row[];

/** Planning a query of every table takes longer than running it, and a function keeps its plan. */
async function prepare(database: Database) {
  const all = await ask<Table>(
    database,
    `select table_name as name, string_agg(quote_ident(column_name), ', ') as columns
      from information_schema.columns join pg_tables on tablename = table_name and schemaname = table_schema
      where table_schema = 'public' and is_generated = 'NEVER' group by table_name`,
  );
  const ofEach = (figures: string) =>
    all.map(({ name }) => `select '${name}', ${figures} from "${name}" whole`).join(" union all ");
  await database.executeSql(`do $prepare$ begin
    create schema if not exists testing;
    create or replace function testing.digests() returns table (of_table text, size int, digest text)
      language plpgsql as $$ begin return query
        ${ofEach("count(*)::int, sum(hashtextextended(whole::text, 0))::text")};
      end $$;
    create or replace function testing.empty_tables() returns void language plpgsql as $$ begin
      ${all.map(({ name }) => `delete from "${name}";`).join(" ")}
    end $$;
  end $prepare$`);
  return { all, everyRow: ofEach("array_agg(whole)::text as rows") };
}

let prepared: ReturnType<typeof prepare> | undefined;

/** For each table, its number of rows and a digest of them. */
export async function digestTables(database: Database) {
  await (prepared ??= prepare(database));
  const rows = await ask<{ of_table: string; size: number; digest: string }>(
    database,
    "select * from testing.digests()",
  );
  return Object.fromEntries(
    rows.map(({ of_table, size, digest }) => [of_table, { count: size, digest }]),
  );
}

/** Gives a way to put every table back as it is now, which is far quicker than arranging it again. */
export async function saveTables(database: Database): Promise<() => Promise<void>> {
  const { all, everyRow } = await (prepared ??= prepare(database));
  const saved = await ask<{ name: string; rows: string | null }>(
    database,
    `select * from (${everyRow}) saved (name, rows)`,
  );
  const inserts = all.map(({ name, columns }) => {
    const rows = saved.find((table) => table.name === name)?.rows;
    if (!rows) return "";
    return `insert into "${name}" (${columns}) overriding system value
      select ${columns} from unnest(${pg.escapeLiteral(rows)}::public."${name}"[]);`;
  });
  const counters = await ask<{ statement: string }>(
    database,
    `select format('perform setval(%L, %s);', quote_ident(sequencename), last_value) as statement
      from pg_sequences where schemaname = 'public' and last_value is not null`,
  );
  return async () => {
    await database.executeSql(`do $saved$ begin
      set local session_replication_role = replica;
      perform testing.empty_tables();
      delete from pgboss.job;
      ${[...inserts, ...counters.map(({ statement }) => statement)].join("\n")}
    end $saved$`);
  };
}
