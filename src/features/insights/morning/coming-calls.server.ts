import { and, eq } from "drizzle-orm";
import { callStartsBetween, isStandingCall } from "~/features/booking/scopes.server";
import { calls, hosts } from "~/features/booking/tables.server";
import { clients } from "~/features/clients/tables.server";
import type { Ctx } from "~/platform/context.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { founder } from "../queue/rows.server";

const CALLS_READ = 200;

/** Wide enough to hold today and tomorrow in any zone, so that each reader can pick out their own. */
export function listCallsAroundNow(ctx: Ctx) {
  const now = ctx.clock.now();
  const { id, kind } = calls;
  return ctx.db
    .select({
      client: founder,
      id,
      kind,
      status: calls.status,
      startsAt: calls.startsAt,
      endsAt: calls.endsAt,
      meetingUrl: hosts.meetingUrl,
      hostUserId: hosts.userId,
    })
    .from(calls)
    .innerJoin(clients, eq(clients.id, calls.clientId))
    .innerJoin(hosts, eq(hosts.id, calls.hostId))
    .where(and(isStandingCall, callStartsBetween(addMs(now, -DAY_MS), addMs(now, 2 * DAY_MS))))
    .orderBy(calls.startsAt, id)
    .limit(CALLS_READ);
}
