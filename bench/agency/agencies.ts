import { parseConfig } from "~/platform/config.server";
import { openDatabase } from "~/platform/db/open-database.server";
import { createLogger } from "~/platform/log.server";
import { agencyMaker, query } from "../../faults/support/agency";
import { type Environment, startServer, succeeds } from "../../faults/support/alongside";
import { scratchFolder } from "../../faults/support/clean-up";
import { createOwner, portal, signIn } from "../../faults/support/owner";
import { startPostgres } from "../../faults/support/postgres";
import { addHistory } from "./add-history";

export const databaseKinds = ["PostgreSQL", "embedded"] as const;
export type DatabaseKind = (typeof databaseKinds)[number];

/** How many clients the large agency has. The embedded database is too slow to fill for more. */
export const largeSize = { PostgreSQL: 100_000, embedded: 10_000 };

async function fill(env: Environment, clients: number) {
  const began = performance.now();
  await succeeds(["seed", "--clients", String(clients)], env);
  const config = parseConfig(env);
  const database = await openDatabase(config, createLogger(config));
  await addHistory(database, new Date()).finally(() => database.close());
  const seconds = Math.round((performance.now() - began) / 1000);
  console.log(`  (made an agency of ${clients.toLocaleString("en-US")} clients in ${seconds} s)`);
  return env;
}

export type Agencies = ReturnType<typeof agencies>;

/** Makes each agency once, when it is first asked for. `keptUrl` holds the largest between runs. */
export function agencies(keptUrl?: string) {
  const made = new Map<string, Promise<Environment>>();
  const newEmbedded = agencyMaker();
  let newOnPostgres: Promise<typeof newEmbedded> | undefined;

  async function make(kind: DatabaseKind, clients: number) {
    if (kind === "embedded") return fill(await newEmbedded(), clients);
    if (keptUrl && clients === largeSize.PostgreSQL) return kept(keptUrl);
    newOnPostgres ??= startPostgres().then(agencyMaker);
    return fill(await (await newOnPostgres)(), clients);
  }

  return {
    isKept: keptUrl !== undefined,
    get(kind: DatabaseKind, clients = largeSize[kind]): Promise<Environment> {
      const key = `${kind} ${clients}`;
      const agency = made.get(key) ?? make(kind, clients);
      made.set(key, agency);
      return agency;
    },
  };
}

/** Fills an empty database, reuses one that it has filled, and leaves any other alone. */
async function kept(DATABASE_URL: string): Promise<Environment> {
  const env = { DATABASE_URL, DATA_DIR: scratchFolder() };
  const has = async (rows: string) => (await query(env, `select from ${rows}`)).length > 0;
  if (!(await has("pg_tables where schemaname = 'public'"))) {
    await createOwner(env);
    return fill(env, largeSize.PostgreSQL);
  }
  if (await has("users where email = 'assistant.300@example.com'").catch(() => false)) return env;
  throw new Error("--database takes an empty database, or one that an earlier run has filled.");
}

/** The built server on that agency, running its jobs, with its owner signed in. */
export async function openPortal(env: Environment) {
  const server = await startServer(env);
  const cookie = await signIn(server.url);
  return { server, cookie, api: portal(server.url, cookie) };
}
