import { randomUUID } from "node:crypto";
import { cpSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";

/** With it the tests run on that PostgreSQL server, each in a database of its own. */
const serverUrl = process.env.TEST_DATABASE_URL;

const folderOf = (name) => join(process.env.ALONGSIDE_TEMPLATES, name);
const databaseOf = (name) => `alongside_e2e_${process.env.ALONGSIDE_RUN}_${name}`;

async function onServer(statement) {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** A data folder and a database, new or copied: creating a database takes far longer than copying. */
export async function createStorage({ from, name = randomUUID().slice(0, 8) } = {}) {
  const env = { DATA_DIR: folderOf(name) };
  if (from) cpSync(folderOf(from), env.DATA_DIR, { recursive: true });
  else mkdirSync(env.DATA_DIR);
  if (serverUrl) {
    const template = from ? databaseOf(from) : "template1";
    await onServer(`create database ${databaseOf(name)} template ${template}`);
    env.DATABASE_URL = new URL(databaseOf(name), serverUrl).href;
  }

  async function remove() {
    rmSync(env.DATA_DIR, { recursive: true });
    if (serverUrl) await onServer(`drop database ${databaseOf(name)} with (force)`);
  }
  return { env, remove };
}
