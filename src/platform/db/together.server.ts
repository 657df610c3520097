import { AsyncLocalStorage } from "node:async_hooks";
import type pg from "pg";
import { followsEarlierFailure } from "./rows.server";

/** Each costs the database some memory on every connection. Any more are planned each time. */
const MOST_PREPARED = 400;

type Line = { connecting: Promise<pg.PoolClient>; unanswered: number; hasFailed: boolean };

const current = new AsyncLocalStorage<{ line?: Line }>();
const names = new Map<string, string>();

/**
 * For work that sends many small statements. On a PostgreSQL server they are prepared, and those
 * that are sent at once travel together on one connection. The server may then keep one plan for
 * any values, so a search or a filter, whose best plan depends on what was typed, must stay outside.
 */
export function together<T>(work: () => Promise<T>): Promise<T> {
  return current.run(current.getStore() ?? {}, work);
}

export const isTogether = (): boolean => current.getStore() !== undefined;

/** As `Promise.all`, but a failure waits for the rest, so that no query outlives its transaction. */
export async function atOnce<Reads extends readonly unknown[] | []>(reads: Reads) {
  // A Drizzle query runs again each time that it is awaited.
  const started = reads.map((read) => Promise.resolve(read));
  // In a transaction, one failure makes the database refuse the others, whatever their place here.
  for (const outcome of await Promise.allSettled(started)) {
    if (outcome.status === "rejected" && !followsEarlierFailure(outcome.reason))
      throw outcome.reason;
  }
  return (await Promise.all(started)) as {
    -readonly [Place in keyof Reads]: Awaited<Reads[Place]>;
  };
}

function prepared(statement: pg.QueryConfig): pg.QueryConfig {
  const { text } = statement;
  if (!names.has(text) && names.size < MOST_PREPARED) names.set(text, `together_${names.size}`);
  return { ...statement, name: statement.name || names.get(text) };
}

/** What is written before the running code next has to wait leaves as one packet. */
function gather({ connection: { stream } }: pg.Client) {
  if (stream.writableCorked) return;
  stream.cork();
  process.nextTick(() => stream.uncork());
}

/** What Drizzle sends a transaction's statements through. */
export function sendingOn(connection: pg.PoolClient) {
  return {
    query(statement: pg.QueryConfig, values?: unknown[]) {
      if (!current.getStore()) return connection.query(statement, values);
      gather(connection);
      return connection.query(prepared(statement), values);
    },
  };
}

/**
 * What Drizzle sends all other statements through. A connection is held only while an answer is
 * due on it, so work that waits for something else can never starve the pool.
 */
export function sendingThrough(pool: pg.Pool) {
  return {
    async query(statement: pg.QueryConfig, values?: unknown[]) {
      const work = current.getStore();
      if (!work) return pool.query(statement, values);

      const line = (work.line ??= { connecting: pool.connect(), unanswered: 0, hasFailed: false });
      let connection: pg.PoolClient | undefined;
      line.unanswered += 1;
      try {
        connection = await line.connecting;
        return await sendingOn(connection).query(statement, values);
      } catch (error) {
        line.hasFailed = true;
        throw error;
      } finally {
        line.unanswered -= 1;
        if (line.unanswered === 0) {
          work.line = undefined;
          // As in the pool's own `query`, a connection is closed after any failure.
          connection?.release(line.hasFailed);
        }
      }
    },
  };
}
