import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { parseConfig } from "~/platform/config.server";
import { openDatabase } from "~/platform/db/open-database.server";
import { createLogger } from "~/platform/log.server";
import { type Environment, startServer } from "./alongside";
import { type Visitors, visitorsFor } from "./bookings";
import { scratchFolder } from "./clean-up";
import { createOwner, openDiary, portal, signIn } from "./owner";
import type { Postgres } from "./postgres";

/** Gives copies of an agency that has only its owner: embedded, or on the given server. */
export function agencyMaker(postgres?: Postgres): () => Promise<Environment> {
  async function place(copyOf?: Environment): Promise<Environment> {
    const DATA_DIR = scratchFolder();
    if (copyOf?.DATA_DIR) cpSync(copyOf.DATA_DIR, DATA_DIR, { recursive: true });
    if (!postgres) return { DATA_DIR };
    return { DATA_DIR, DATABASE_URL: await postgres.createDatabase(copyOf?.DATABASE_URL) };
  }
  let original: Promise<Environment> | undefined;
  return async () => {
    original ??= place().then((env) => createOwner(env).then(() => env));
    return place(await original);
  };
}

export async function openForBusiness(env: Environment) {
  const server = await startServer(env);
  const cookie = await signIn(server.url);
  const api = portal(server.url, cookie);
  return { server, cookie, api, visitors: visitorsFor(await openDiary(api)) };
}

/** Asks the database itself. The embedded one must not be in use. */
export async function query<Row>(env: Environment, text: string): Promise<Row[]> {
  const config = parseConfig(env);
  const database = await openDatabase(config, createLogger(config));
  const { rows } = await database.executeSql(text).finally(() => database.close());
  return rows as Row[];
}

/** Every acknowledged booking is there, and no booking, acknowledged or not, is there in part. */
export async function checkBookings(env: Environment, { acknowledged }: Visitors): Promise<void> {
  const rows = await query<{ email: string; start: Date | null; parts: string }>(
    env,
    `select address as email, (select min(starts_at) from calls where client_id = c.id) as start,
       concat_ws(' ',
         (select count(*) from assessments where email = address),
         (select count(*) from enquiries where client_id = c.id),
         (select count(*) from calls where client_id = c.id),
         (select count(*) from notifications where client_id = c.id and type = 'new_assessment'),
         (select count(*) from outbox where client_id = c.id and to_address = address
            and invitation is not null)) as parts
     from clients c left join client_emails on client_id = c.id`,
  );
  const partial = rows.filter(({ parts }) => parts !== "1 1 1 1 1");
  assert.deepEqual(partial, [], "Some bookings are there in part, or twice.");
  const saved = new Map(rows.map(({ email, start }) => [email, start?.getTime()]));
  const lost = acknowledged.filter(({ email, start }) => saved.get(email) !== +new Date(start));
  assert.deepEqual(lost, [], "Some acknowledged bookings are lost.");
}
