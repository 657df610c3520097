import { type Placeholder, sql } from "drizzle-orm";
import type { Db } from "./database.server";

export type WithDb = { db: Db };
/** What stands for each value while the query is built. */
export type Given<Name extends string> = Record<Name, Placeholder>;

export type Prepared<Rows> = { execute(values: Record<string, unknown>): Promise<Rows> };

let statements = 0;

/**
 * A long query that only ever differs in its values. Drizzle takes longer to build one than the
 * database does to answer it, so it is built once for each connection and prepared there.
 */
export function builtOnce<Rows, Name extends string = never>(
  build: (ctx: WithDb, given: Given<Name>) => { prepare(name: string): Prepared<Rows> },
): (ctx: WithDb, values: Record<Name, string>) => Promise<Rows> {
  const name = `built_once_${++statements}`;
  const bySession = new WeakMap<object, Prepared<Rows>>();

  return ({ db }, values) => {
    let query = bySession.get(db._.session);
    if (!query) {
      const given = Object.keys(values).map((key) => [key, sql.placeholder(key)]);
      query = build({ db }, Object.fromEntries(given) as Given<Name>).prepare(name);
      bySession.set(db._.session, query);
    }
    return query.execute(values);
  };
}
