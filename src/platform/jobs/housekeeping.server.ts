import { lt, sql } from "drizzle-orm";
import { dropOldKeys } from "../api/write-once.server";
import { sweepFiles } from "../files/store.server";
import { rateLimits } from "../tables.server";
import type { Job } from "./queue.server";

export const housekeeping: Job = {
  name: "housekeeping",
  schedule: "17 * * * *",
  async run(ctx) {
    await ctx.db.delete(rateLimits).where(lt(rateLimits.resetsAt, ctx.clock.now()));
    await dropOldKeys(ctx);
    await sweepFiles(ctx);
    if (ctx.config.databaseUrl) return;

    // The embedded database has no autovacuum, and a query blocks the process: one table at a time.
    const { rows: tables } = await ctx.db.execute<{ name: string }>(
      sql`select format('%I.%I', schemaname, tablename) as name
          from pg_tables where schemaname in ('public', 'pgboss')`,
    );
    for (const { name } of tables) await ctx.db.execute(sql`vacuum analyze ${sql.raw(name)}`);
    await ctx.db.execute(sql`checkpoint`);
  },
};
