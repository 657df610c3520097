import { sql } from "drizzle-orm";
import type { Handler } from "hono";
import type { Ctx } from "~/platform/context.server";
import { isStorageFull } from "~/platform/disk/full.server";
import { rateLimits } from "~/platform/tables.server";
import { SECOND_MS } from "~/platform/time/durations";

/** Anyone may ask, so a real write is tried only this often. */
const WRITE_EVERY_MS = 5 * SECOND_MS;

/** Healthy means that a booking could be saved, and not only that pages can be read. */
export function healthCheck(ctx: Ctx): Handler {
  let wroteAt = -Infinity;

  async function tryWriting() {
    const isDue = performance.now() - wroteAt > WRITE_EVERY_MS;
    if (!isDue) {
      // A read-only database refuses even an update that finds no row.
      await ctx.db
        .update(rateLimits)
        .set({ count: 0 })
        .where(sql`false`);
      return;
    }
    const resetsAt = ctx.clock.now();
    await ctx.db
      .insert(rateLimits)
      .values({ key: "health", count: 0, resetsAt })
      .onConflictDoUpdate({ target: rateLimits.key, set: { resetsAt } });
    wroteAt = performance.now();
  }

  return (c) =>
    tryWriting().then(
      () => c.json({ status: "ok" }),
      (error: unknown) => {
        const message = isStorageFull(error)
          ? "The database is full or read-only, so nothing can be saved."
          : "The database is not responding.";
        return c.json({ code: "UNAVAILABLE", message }, 503);
      },
    );
}
