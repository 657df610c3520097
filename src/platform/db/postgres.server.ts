import { drizzle } from "drizzle-orm/node-postgres";
import { migrate } from "drizzle-orm/node-postgres/migrator";
import pg from "pg";
import type { Logger } from "pino";
import type { Database, Listener } from "./database.server";
import { guardOuterHandle } from "./transaction.server";

const OLDEST_VERSION = 15;
const SET_UP_LOCK = 7_310_001;
const RECONNECT_MS = 1000;

/** Listens on a connection of its own, and opens another whenever that one drops. */
async function keepListening(settings: pg.ClientConfig, channel: string, listener: Listener) {
  let current: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;

  async function connect() {
    const client = (current = new pg.Client(settings));
    client.on("notification", ({ payload }) => listener.onMessage(payload ?? ""));
    // Every failure also ends the connection, which is where it is handled.
    client.on("error", () => undefined);
    client.once("end", () => {
      if (!stopped) retry = setTimeout(reconnect, RECONNECT_MS);
    });
    await client.connect();
    await client.query(`listen ${pg.escapeIdentifier(channel)}`);
  }

  function reconnect() {
    connect().then(
      () => listener.onReconnect(),
      () => void current?.end(),
    );
  }

  await connect();
  return async () => {
    stopped = true;
    clearTimeout(retry);
    await current?.end();
  };
}

async function requireUsableServer(pool: pg.Pool) {
  const { rows } = await pool
    .query<{ server_version: string }>("show server_version")
    .catch((cause: unknown) => {
      const { message, code } = cause as NodeJS.ErrnoException;
      throw new Error(`Could not connect to DATABASE_URL: ${message || String(code)}.`, { cause });
    });
  const version = Number.parseInt(rows[0]?.server_version ?? "0");
  if (version < OLDEST_VERSION) {
    throw new Error(`PostgreSQL ${version} is too old: ${OLDEST_VERSION} or later is needed.`);
  }
}

export async function openPostgres(connectionString: string, log: Logger): Promise<Database> {
  const settings = {
    connectionString,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    options: "-c timezone=UTC",
  };
  const pool = new pg.Pool(settings);
  // Unheard, an error on a connection would end the process; the pool replaces it by itself.
  pool.on("connect", (connection) => connection.on("error", () => undefined));
  pool.on("error", (err) => log.warn({ err }, "A database connection was lost"));
  await requireUsableServer(pool).catch(async (error: unknown) => {
    await pool.end();
    throw error;
  });

  const client = guardOuterHandle(pool);
  const db = drizzle({ client, casing: "snake_case" });
  const listeners: (() => Promise<void>)[] = [];

  return {
    db,
    executeSql: (text, values) => client.query(text, values),
    async exclusively(work) {
      const holder = await pool.connect();
      try {
        await holder.query("select pg_advisory_lock($1)", [SET_UP_LOCK]);
        return await work();
      } finally {
        // Closing the connection frees the lock, whatever state it was left in.
        holder.release(true);
      }
    },
    migrate: (migrationsFolder) => migrate(db, { migrationsFolder }),
    async listen(channel, listener) {
      listeners.push(await keepListening(settings, channel, listener));
    },
    async close() {
      await Promise.all(listeners.map((stop) => stop()));
      await pool.end();
    },
  };
}
