// No one visitor may take the free times that other founders need.
import { and, eq, isNotNull, not, type SQL } from "drizzle-orm";
import type { Ctx, RequestCtx } from "~/platform/context.server";
import { builtOnce, type Given } from "~/platform/db/built-once.server";
import { noTable, onlyRow } from "~/platform/db/rows.server";
import { digest } from "~/platform/secrets.server";
import { isUpcomingAt } from "../scopes.server";
import { calls } from "../tables.server";

const CALLS_PER_CLIENT = 2;

/** A keyed hash of the visitor's network address. A script with an API key has none, and no cap. */
export function networkOf(ctx: RequestCtx): string | null {
  if (ctx.actor?.apiKeyName) return null;
  return digest(ctx.secret, "booked-from", ctx.callerAddress).toString("base64url");
}

const countHeld = builtOnce((ctx, given: Given<"now" | "network" | "clientId">) => {
  const upcoming = (whose: SQL) => ctx.db.$count(calls, and(isUpcomingAt(given.now), whose));
  return ctx.db
    .select({
      ofNetwork: upcoming(eq(calls.bookedFrom, given.network)),
      ofClient: upcoming(eq(calls.clientId, given.clientId)),
    })
    .from(noTable);
});

/** The caller holds the hosts' lock, so that two bookings cannot both take the last share. */
export async function holdsFairShare(ctx: Ctx, network: string, clientId: string) {
  const perNetwork = Math.max(1, Math.floor(ctx.config.publicFormsPerHour / 10));
  const now = ctx.clock.now().toISOString();
  const { ofNetwork, ofClient } = onlyRow(await countHeld(ctx, { now, network, clientId }));
  return ofNetwork >= perNetwork || ofClient >= CALLS_PER_CLIENT;
}

/** The privacy policy promises visitors that the hash is kept no longer than the cap needs it. */
export async function forgetNetworks(ctx: Ctx): Promise<void> {
  await ctx.db
    .update(calls)
    .set({ bookedFrom: null })
    .where(and(isNotNull(calls.bookedFrom), not(isUpcomingAt(ctx.clock.now()))));
}
