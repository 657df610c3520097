import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { packagePath } from "../package-root.server";
import type { Database } from "./database.server";

export async function migrateDatabase(database: Database): Promise<void> {
  const migrationsFolder = packagePath("migrations");
  await database.migrate(migrationsFolder);

  const newestKnown = readMigrationFiles({ migrationsFolder }).at(-1)?.folderMillis ?? 0;
  const { rows: unknownMigrations } = await database.db.execute(
    sql`select 1 from drizzle.__drizzle_migrations where created_at > ${newestKnown}`,
  );
  if (unknownMigrations.length > 0) {
    throw new Error("This database was written by a newer Alongside; upgrade before opening it.");
  }
}
