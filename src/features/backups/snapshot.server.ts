import { setTimeout as rest } from "node:timers/promises";
import { sql } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import type { Db } from "~/platform/db/database.server";
import { migrationLevel } from "~/platform/db/migrate.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { randomToken } from "~/platform/secrets.server";
import { listTables, readSequences, type Table } from "./catalogue.server";
import type { Batch, Header } from "./file/format.server";

const BATCH_CHARACTERS = 500_000;
const BATCH_ROWS = 2000;

type Snapshot = Pick<Header, "level" | "tables" | "sequences"> & { batches: AsyncIterable<Batch> };
type Cursor = Table & { cursor: string };

async function declareCursors(db: Db, hold: "with hold" | "without hold") {
  await db.execute(sql`set transaction isolation level repeatable read, read only`);
  const prefix = randomToken();
  const cursors = (await listTables(db)).map((table, n) => ({ ...table, cursor: `${prefix}${n}` }));
  for (const { name, columns, cursor } of cursors) {
    const values = columns.map((column) => sql.identifier(column.name));
    await db.execute(sql`declare ${sql.identifier(cursor)} no scroll cursor ${sql.raw(hold)} for
      select row(${sql.join(values, sql`, `)}) as line from public.${sql.identifier(name)}`);
  }
  const tables = cursors.map(({ name, columns }) => ({
    name,
    columns: columns.map((column) => column.name),
  }));
  const contents = { level: await migrationLevel(db), tables, sequences: await readSequences(db) };
  return { cursors, contents };
}

async function* fetchBatches(db: Db, cursors: Cursor[], restShare: number): AsyncGenerator<Batch> {
  for (const { name, columns, cursor } of cursors) {
    // Any one upload may be huge. Other rows are enough alike for the last batch to size the next.
    const mostRows = columns.some(({ type }) => type === "bytea") ? 1 : BATCH_ROWS;
    for (let size = 1; ;) {
      const began = performance.now();
      const fetched = await db.execute<{ line: string }>(
        sql`fetch ${sql.raw(String(size))} from ${sql.identifier(cursor)}`,
      );
      const busyMs = performance.now() - began;
      const rows = fetched.rows.map(({ line }) => line);
      if (rows.length > 0) yield { table: name, rows };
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
      const { cursors, contents } = await declareCursors(db, "without hold");
      await work({ ...contents, batches: fetchBatches(db, cursors, 0) });
    });
  }

  // The embedded database has one connection, which a long transaction would keep from visitors.
  // A held cursor sets its rows aside at the commit, and can then be read between their queries.
  const { db } = ctx;
  const { cursors, contents } = await inTransaction(ctx, ({ db }) =>
    declareCursors(db, "with hold"),
  );
  try {
    await work({ ...contents, batches: fetchBatches(db, cursors, 0.5) });
  } finally {
    for (const { cursor } of cursors) await db.execute(sql`close ${sql.identifier(cursor)}`);
  }
}
