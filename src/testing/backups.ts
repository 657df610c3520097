import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import pg from "pg";
import { inject, onTestFinished } from "vitest";
import { parseConfig } from "~/platform/config.server";
import type { Db } from "~/platform/db/database.server";
import { embeddedDatabase } from "~/platform/db/embedded.server";
import { startPglite } from "~/platform/db/pglite.server";
import { readBackup } from "~/features/backups/file/read.server";
import { type BackupCtx, saveBackup } from "~/features/backups/file/write.server";
import { restoreBackup } from "~/features/backups/restore-backup.server";
import { openWorkerDatabase } from "./database";

const serverUrl = process.env.TEST_DATABASE_URL;

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "alongside-backups-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function givenBackup(ctx: BackupCtx): Promise<string> {
  const path = join(scratchFolder(), "agency.backup");
  await saveBackup(ctx, path);
  return path;
}

/** A database whose owner is no superuser, as at a hosting company. */
async function createHostedDatabase(server: string): Promise<string> {
  const name = `alongside_hosted_${randomUUID().slice(0, 8)}`;
  const admin = new pg.Client(server);
  await admin.connect();
  await admin.query(`create role ${name} login password '${name}'`);
  await admin.query(`create database ${name} owner ${name}`);
  onTestFinished(async () => {
    await admin.query(`drop database ${name} with (force)`);
    await admin.query(`drop role ${name}`);
    await admin.end();
  });
  return Object.assign(new URL(name, server), { username: name, password: name }).href;
}

/** A database and data folder with no agency in them. By default, of the kind that the tests run on. */
export async function emptyMachine({ isEmbedded = !serverUrl, env = {} } = {}) {
  const url = serverUrl && !isEmbedded ? await createHostedDatabase(serverUrl) : undefined;
  const database =
    serverUrl && isEmbedded
      ? embeddedDatabase(await startPglite({}))
      : await openWorkerDatabase(url, inject("embeddedDump"));
  onTestFinished(() => database.close());

  const environment = { DATA_DIR: scratchFolder(), DATABASE_URL: url, LOG_LEVEL: "error", ...env };
  const config = parseConfig(environment);
  const clock = { now: () => new Date("2027-03-01T15:00:00Z") };
  const ctx = { db: database.db, config, clock, freeBytes: () => Infinity };
  const restore = async (path: string, replace = false, keys?: string[]) =>
    restoreBackup(ctx, { file: { path, keys }, header: await readBackup({ path, keys }), replace });
  return { ...ctx, database, environment, restore };
}

/** Every row of every table, and every key, index, trigger and counter, read without the backup's code. */
export async function everythingIn(db: Db) {
  const ask = async (query: string) =>
    (await db.execute<{ text: string }>(sql.raw(query))).rows.map(({ text }) => text).sort();

  const rows: Record<string, string[]> = {};
  for (const name of await ask(
    "select tablename as text from pg_tables where schemaname = 'public'",
  )) {
    // A restore adds its own record, and an entry in the audit log.
    const where = name === "audit_entries" ? "where action <> 'backup.restored'" : "";
    if (name !== "restores") {
      rows[name] = await ask(`select to_jsonb(whole)::text as text from "${name}" whole ${where}`);
    }
  }
  const structure = await ask(`
    select conname || ' ' || convalidated as text from pg_constraint
      where connamespace = 'public'::regnamespace and contype <> 'n'
    union all select indexname from pg_indexes where schemaname = 'public'
    union all select tgname || ' ' || tgenabled::text from pg_trigger where not tgisinternal
    union all select sequencename || ' ' || last_value from pg_sequences
      where schemaname = 'public' and last_value is not null and sequencename !~ '^audit_'`);
  return { rows, structure };
}
