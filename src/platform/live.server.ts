import { sql } from "drizzle-orm";
import type { Ctx } from "./context.server";
import type { Database } from "./db/database.server";

const CHANNEL = "alongside_live";

/**
 * Says that something changed, and no more: whoever hears it asks the API again. Without a
 * `userId` it is for everyone who listens.
 */
type LiveEvent = { topic: string; userId?: string };

export type LiveUpdates = { subscribe(listener: (event: LiveEvent) => void): () => void };

/** Reaches every process once the transaction commits, and none if it rolls back. */
export async function publish(ctx: Ctx, event: LiveEvent): Promise<void> {
  await ctx.db.execute(sql`select pg_notify(${CHANNEL}, ${JSON.stringify(event)})`);
}

export async function listenForLiveUpdates(database: Database): Promise<LiveUpdates> {
  const listeners = new Set<(event: LiveEvent) => void>();
  const broadcast = (event: LiveEvent) => listeners.forEach((listener) => listener(event));

  await database.listen(CHANNEL, {
    onMessage: (payload) => broadcast(JSON.parse(payload) as LiveEvent),
    onReconnect: () => broadcast({ topic: "everything" }),
  });

  return {
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
