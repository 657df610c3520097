import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import pg from "pg";
import { pino } from "pino";
import type { Database } from "~/platform/db/database.server";
import { embeddedDatabase } from "~/platform/db/embedded.server";
import { startPglite } from "~/platform/db/pglite.server";
import { migrateDatabase } from "~/platform/db/migrate.server";
import { openPostgres } from "~/platform/db/postgres.server";

/** With it the tests run on that PostgreSQL server, each worker in a database of its own. */
const serverUrl = process.env.TEST_DATABASE_URL;

async function onServer(statement: string) {
  const client = new pg.Client(serverUrl);
  await client.connect();
  return client.query<{ datname: string }>(statement).finally(() => client.end());
}

export async function writeEmbeddedDump(file: string): Promise<void> {
  const pglite = await startPglite({});
  await migrateDatabase(embeddedDatabase(pglite));
  writeFileSync(file, Buffer.from(await (await pglite.dumpDataDir("none")).arrayBuffer()));
  await pglite.close();
}

/** The address of a new, empty database on the server, or nothing when tests run embedded. */
export async function createServerDatabase(runId: string): Promise<string | undefined> {
  if (!serverUrl) return undefined;
  const url = new URL(serverUrl);
  url.pathname = `alongside_test_${runId}_${randomUUID().slice(0, 8)}`;
  await onServer(`create database ${url.pathname.slice(1)}`);
  return url.href;
}

export async function openWorkerDatabase(url: string | undefined, dump: string): Promise<Database> {
  if (url) return openPostgres(url, pino({ level: "silent" }));
  return embeddedDatabase(await startPglite({ loadDataDir: new Blob([readFileSync(dump)]) }));
}

export async function dropWorkerDatabases(runId: string): Promise<void> {
  if (!serverUrl) return;
  const { rows } = await onServer(
    `select datname from pg_database where starts_with(datname, 'alongside_test_${runId}_')`,
  );
  for (const { datname } of rows) await onServer(`drop database ${datname} with (force)`);
}

/** Deleting is many times quicker than truncating. As a replica, it skips foreign keys and triggers. */
export async function emptyAllTables(database: Database): Promise<void> {
  await database.executeSql(`do $$ declare one record; begin
    set local session_replication_role = replica;
    for one in select tablename from pg_tables where schemaname = 'public' loop
      execute format('delete from %I', one.tablename);
    end loop;
    for one in select sequencename from pg_sequences where schemaname = 'public' loop
      perform setval(quote_ident(one.sequencename), 1, false);
    end loop;
    delete from pgboss.job;
  end $$`);
}
