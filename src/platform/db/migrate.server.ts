import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { watchTables } from "../live/triggers.server";
import { packagePath } from "../package-root.server";
import type { Database, Db } from "./database.server";

const migrationsFolder = packagePath("migrations");

/** This release's migrations, oldest first. Each is known by its `folderMillis`, its level. */
export const knownMigrations = () => readMigrationFiles({ migrationsFolder });

export const newestLevel = () => knownMigrations().at(-1)?.folderMillis ?? 0;

/** The level of the last migration that the database has had, or 0 if it has had none. */
export async function migrationLevel(db: Db): Promise<number> {
  const { rows: ledgers } = await db.execute(
    sql`select 1 where to_regclass('drizzle.__drizzle_migrations') is not null`,
  );
  if (ledgers.length === 0) return 0;
  const { rows } = await db.execute(
    sql`select max(created_at) as level from drizzle.__drizzle_migrations`,
  );
  return Number(rows[0]?.level ?? 0);
}

export async function refuseNewerDatabase(db: Db): Promise<void> {
  if ((await migrationLevel(db)) > newestLevel()) {
    throw new Error(
      "This database was written by a newer version of Alongside; upgrade before opening it.",
    );
  }
}

export async function migrateDatabase(database: Database): Promise<void> {
  await refuseNewerDatabase(database.db);
  await database.migrate(migrationsFolder);
  await watchTables(database.db);
}

/** Migrates as far as `level` within the caller's transaction, which Drizzle's migrator cannot. */
export async function migrateTo(db: Db, level: number): Promise<void> {
  await db.execute(sql`create schema if not exists drizzle`);
  await db.execute(sql`create table if not exists drizzle.__drizzle_migrations
    (id serial primary key, hash text not null, created_at bigint)`);
  const reached = await migrationLevel(db);

  for (const { folderMillis, hash, sql: statements } of knownMigrations()) {
    if (folderMillis <= reached || folderMillis > level) continue;
    for (const statement of statements) await db.execute(sql.raw(statement));
    await db.execute(sql`insert into drizzle.__drizzle_migrations (hash, created_at)
      values (${hash}, ${folderMillis})`);
  }
}
