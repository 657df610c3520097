import { setTimeout as rest } from "node:timers/promises";
import { sql } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import type { Db } from "~/platform/db/database.server";
import { migrationLevel } from "~/platform/db/migrate.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { listTables, readSequences, rowText, type Table } from "./catalogue.server";
import { markMoment, rowsAt, whileKeepingChanges } from "./embedded-snapshot.server";
import type { Batch, Header } from "./file/format.server";

const BATCH_CHARACTERS = 250_000;
const BATCH_ROWS = 1000;

type Snapshot = Pick<Header, "level" | "tables" | "sequences"> & { batches: AsyncIterable<Batch> };
/** Gives a table's next rows, and fewer than were asked for only at its end. */
type NextRows = (count: number) => Promise<string[]>;

async function describeContents(db: Db, tables: Table[]) {
  return {
    level: await migrationLevel(db),
    tables: tables.map(({ name, columns }) => ({ name, columns: columns.map((one) => one.name) })),
    sequences: await readSequences(db),
  };
}

async function openCursor(db: Db, table: Table): Promise<NextRows> {
  const cursor = sql.identifier(table.name);
  await db.execute(sql`declare ${cursor} no scroll cursor for
    select ${rowText(table)} as line from public.${sql.identifier(table.name)} as saved`);
  return async (count) => {
    const fetch = sql`fetch ${sql.raw(String(count))} from ${cursor}`;
    return (await db.execute<{ line: string }>(fetch)).rows.map(({ line }) => line);
  };
}

async function* readBatches(
  tables: Table[],
  open: (table: Table) => NextRows | Promise<NextRows>,
  restShare: number,
): AsyncGenerator<Batch> {
  for (const table of tables) {
    const nextRows = await open(table);
    // One row of bytes says nothing of the next. Other rows are alike enough to size the next batch.
    const mostRows = table.columns.some(({ type }) => type === "bytea") ? 1 : BATCH_ROWS;
    for (let size = 1; ;) {
      const began = performance.now();
      const rows = await nextRows(size);
      const busyMs = performance.now() - began;
      if (rows.length > 0) yield { table: table.name, rows };
      if (rows.length < size) break;

      if (restShare > 0) await rest(busyMs * restShare);
      const characters = rows.reduce((sum, row) => sum + row.length, 0);
      size = Math.min(mostRows, size * 10, Math.ceil((size * BATCH_CHARACTERS) / characters));
    }
  }
}

/** Lets the work read every table as it stood at one moment, while others go on writing. */
export async function withSnapshot(
  ctx: Pick<Ctx, "db" | "config">,
  work: (snapshot: Snapshot) => Promise<void>,
): Promise<void> {
  if (ctx.config.databaseUrl) {
    return inTransaction(ctx, async ({ db }) => {
      await db.execute(sql`set transaction isolation level repeatable read, read only`);
      const tables = await listTables(db);
      const batches = readBatches(tables, (table) => openCursor(db, table), 0);
      await work({ ...(await describeContents(db, tables)), batches });
    });
  }

  const tables = await listTables(ctx.db);
  await whileKeepingChanges(ctx, tables, async () => {
    const { moment, contents } = await inTransaction(ctx, async ({ db }) => ({
      moment: await markMoment(db),
      contents: await describeContents(db, tables),
    }));
    const batches = readBatches(tables, (table) => rowsAt(ctx.db, moment, table), 0.5);
    await work({ ...contents, batches });
  });
}
