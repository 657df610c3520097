import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PGlite, type PGliteOptions } from "@electric-sql/pglite";
import { btree_gist } from "@electric-sql/pglite/contrib/btree_gist";
import { pg_trgm } from "@electric-sql/pglite/contrib/pg_trgm";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import { topicRecorder } from "../live/topics-read.server";
import type { Database } from "./database.server";
import { durableOptions } from "./durable-fs.server";
import { lockFolder } from "./folder-lock.server";
import { guardOuterHandle } from "./transaction.server";

export async function startPglite(options: PGliteOptions): Promise<PGlite> {
  const pglite = await PGlite.create({ ...options, extensions: { btree_gist, pg_trgm } });
  await pglite.exec("set time zone 'UTC'");
  return pglite;
}

export function embeddedDatabase(pglite: PGlite): Database {
  const client = guardOuterHandle(pglite);
  const db = drizzle({ client, casing: "snake_case", logger: topicRecorder });

  return {
    db,
    async executeSql(text, values) {
      if (values?.length) return client.query(text, values);
      try {
        return (await client.exec(text)).at(-1) ?? { rows: [] };
      } catch (error) {
        // A script that fails after its own BEGIN would leave the only connection unusable.
        if (client.isInTransaction()) await client.exec("rollback");
        throw error;
      }
    },
    exclusively: (work) => work(),
    migrate: (migrationsFolder) => migrate(db, { migrationsFolder }),
    async listen(channel, listener) {
      await client.listen(channel, (payload) => listener.onMessage(payload));
    },
    close: () => pglite.close(),
  };
}

// Made aside and moved in, so that a first start which is interrupted leaves no half a database.
async function createFolder(folder: string) {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await startPglite(durableOptions(draft))).close();
  renameSync(draft, folder);
}

export const embeddedFolder = (dataDir: string) => join(dataDir, "database");

export async function openEmbedded(dataDir: string): Promise<Database> {
  // PGlite has no lock of its own: two processes on one folder would overwrite each other's rows.
  const release = await lockFolder(dataDir);
  try {
    const folder = embeddedFolder(dataDir);
    if (!existsSync(folder)) await createFolder(folder);
    const database = embeddedDatabase(await startPglite(durableOptions(folder)));
    return { ...database, close: () => database.close().finally(release) };
  } catch (error) {
    release();
    throw error;
  }
}
