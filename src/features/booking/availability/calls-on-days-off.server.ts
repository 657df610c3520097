import { and, eq } from "drizzle-orm";
import type { StaffCtx } from "~/platform/context.server";
import { dateIn } from "~/platform/time/format";
import { isUpcomingAt } from "../scopes.server";
import { calls } from "../tables.server";
import { openHours } from "./free-slots";
import { findHostOf } from "./hosts.server";

/** The host's upcoming calls on a holiday, or outside the hours of a special date. */
export async function listMyCallsOnDaysOff(ctx: StaffCtx) {
  const host = await findHostOf(ctx, ctx.actor.userId);
  if (!host) return [];
  const { id, kind, guestName, startsAt, endsAt } = calls;
  const upcoming = await ctx.db
    .select({ id, kind, guestName, startsAt, endsAt })
    .from(calls)
    .where(and(eq(calls.hostId, host.id), isUpcomingAt(ctx.clock.now())))
    .orderBy(startsAt);

  return upcoming.filter(({ startsAt: start, endsAt: end }) => {
    const date = dateIn(start, host.timeZone);
    return (
      host.overrides.some(({ startsOn, endsOn }) => startsOn <= date && date <= endsOn) &&
      !openHours(host, { start, end }).some((hours) => hours.start <= start && end <= hours.end)
    );
  });
}
