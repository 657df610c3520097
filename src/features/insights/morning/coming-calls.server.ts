import { and, between, eq, inArray } from "drizzle-orm";
import { calls, hosts } from "~/features/booking/tables.server";
import { clients } from "~/features/clients/tables.server";
import type { Ctx } from "~/platform/context.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { founder } from "../queue/rows.server";

const CALLS_READ = 200;

/** Wide enough to hold today and tomorrow in any zone: each reader picks out her own. */
export function listCallsAroundNow(ctx: Ctx) {
  const now = ctx.clock.now();
  const { id, kind, status, startsAt, endsAt } = calls;
  return ctx.db
    .select({ client: founder, id, kind, status, startsAt, endsAt, meetingUrl: hosts.meetingUrl })
    .from(calls)
    .innerJoin(clients, eq(clients.id, calls.clientId))
    .innerJoin(hosts, eq(hosts.id, calls.hostId))
    .where(
      and(
        inArray(status, ["booked", "held", "no_show"]),
        between(startsAt, addMs(now, -DAY_MS), addMs(now, 2 * DAY_MS)),
      ),
    )
    .orderBy(startsAt, id)
    .limit(CALLS_READ);
}
