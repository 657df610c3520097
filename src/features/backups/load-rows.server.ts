import { type SQL, sql } from "drizzle-orm";
import type { Db } from "~/platform/db/database.server";
import { listTables, setSequences, type Table, withBareTables } from "./catalogue.server";
import type { Header } from "./file/format.server";
import { type BackupFile, readBackup } from "./file/read.server";

const comma = sql`, `;
const position = (index: number) => sql.identifier(`c${index}`);

/** Values are matched to columns by name, and no word of the file becomes SQL. */
function insertInto(table: Table, savedColumns: string[], rows: string[]): SQL {
  const columns = table.columns.filter(({ name }) => savedColumns.includes(name));
  const names = columns.map(({ name }) => sql.identifier(name));
  const values = columns.map(
    ({ name, type }) => sql`${position(savedColumns.indexOf(name))}::${sql.raw(type)}`,
  );
  return sql`insert into public.${sql.identifier(table.name)} (${sql.join(names, comma)})
    overriding system value select ${sql.join(values, comma)} from unnest(array(
      select jsonb_array_elements_text(${JSON.stringify(rows)}::text::jsonb)::pg_temp.saved_row))`;
}

async function describeSavedRow(db: Db, savedColumns: string[]) {
  const fields = savedColumns.map((_, index) => sql`${position(index)} text`);
  await db.execute(sql`drop type if exists pg_temp.saved_row`);
  await db.execute(sql`create type pg_temp.saved_row as (${sql.join(fields, comma)})`);
}

/**
 * Fills tables that stand at the backup's own level. Gives back the tables and columns that someone
 * had added by hand, for which the migrations make no place.
 */
export async function loadRows(db: Db, file: BackupFile, header: Header): Promise<string[]> {
  const tables = new Map((await listTables(db)).map((table) => [table.name, table]));
  const saved = new Map(header.tables.map(({ name, columns }) => [name, columns]));

  await withBareTables(db, async () => {
    // A migration may have put in starting rows, which the backup has too.
    for (const name of tables.keys()) {
      await db.execute(sql`delete from public.${sql.identifier(name)}`);
    }
    let described: string | undefined;
    await readBackup(file, async ({ table: name, rows }) => {
      const [table, savedColumns] = [tables.get(name), saved.get(name)];
      if (!table || !savedColumns) return;
      if (described !== name) await describeSavedRow(db, savedColumns);
      described = name;
      await db.execute(insertInto(table, savedColumns, rows));
    });
    await db.execute(sql`drop type if exists pg_temp.saved_row`);
  });
  await setSequences(db, header.sequences);

  return header.tables.flatMap(({ name, columns }) => {
    const known = tables.get(name)?.columns.map((column) => column.name);
    if (!known) return [name];
    return columns.filter((column) => !known.includes(column)).map((column) => `${name}.${column}`);
  });
}
