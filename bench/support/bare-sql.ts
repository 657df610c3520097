import { createRouterClient } from "@orpc/server";
import { drizzle } from "drizzle-orm/node-postgres";
import pg from "pg";
import { parseConfig } from "~/platform/config.server";
import { SESSION_SETTINGS } from "~/platform/db/postgres.server";
import { openInstallation } from "~/server/installation.server";
import { type Api, router } from "~/server/router.server";
import type { Environment } from "../../faults/support/alongside";
import { median, sample } from "./figures";
import type { Screen } from "./screens";

const YARDSTICK_RUNS = 15;

/** A plain connection to the agency's database, for the baselines. */
export async function openBareSql(env: Environment) {
  const connection = new pg.Client({ connectionString: env.DATABASE_URL });
  await connection.connect();
  await connection.query(SESSION_SETTINGS);
  await connection.query(`
    create temp table yardstick as
    select n as id, n % 100 as bucket, n % 997 as amount from generate_series(1, 100000) n;
    analyze yardstick`);

  const installation = await openInstallation({ config: parseConfig(env), runsJobs: false });
  const pool = new pg.Pool({ connectionString: env.DATABASE_URL });
  const statements: [text: string, values: unknown[]][] = [];
  const logger = { logQuery: (text: string, values: unknown[]) => statements.push([text, values]) };
  const db = drizzle({ client: pool, casing: "snake_case", logger });

  return {
    /** The times of which Y is the median, in milliseconds. */
    yardstick() {
      const groupBy = "select bucket, count(*), sum(amount) from yardstick group by bucket";
      return sample(YARDSTICK_RUNS, () => connection.query(groupBy));
    },
    /** Notes the statements that a screen's procedures send, and times those alone, in turn. */
    async replay(screen: Screen, person: Api, runs: number) {
      const actor = { ...(await person.accounts.me()), sessionId: crypto.randomUUID() };
      const api = createRouterClient(router, {
        context: { ...installation.ctx, db, actor, callerAddress: "127.0.0.1" },
      });
      await Promise.all(screen.open(api));
      const sent = statements.splice(0);
      const times = await sample(runs, async () => {
        for (const [text, values] of sent) await connection.query(text, values);
      });
      return { queries: sent.length, ms: median(times) };
    },
    close: () => Promise.all([connection.end(), pool.end(), installation.close()]),
  };
}
