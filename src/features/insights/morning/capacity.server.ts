import { inArray, sql } from "drizzle-orm";
import { agencyToday } from "~/features/assistants/index.server";
import { assistants } from "~/features/assistants/tables.server";
import { placements } from "~/features/placements/tables.server";
import { certificates } from "~/features/training/tables.server";
import type { Ctx } from "~/platform/context.server";
import { capacityDays } from "../tables.server";

/** Weekly hours, counting holds and placements that are agreed and yet to start. */
export async function measureCapacity(ctx: Ctx) {
  const [now, day] = [ctx.clock.now().toISOString(), await agencyToday(ctx)];
  const team = await ctx.db
    .select({
      hours: assistants.hoursPerWeek,
      placed: sql<number>`(select coalesce(sum(hours_per_week), 0)::int from ${placements}
        where assistant_id = ${assistants}.id and covers_id is null and created_at <= ${now}
          and coalesce(ends_on > ${day} or (ends_on = ${day} and status <> 'ended'), true))`,
      isCertified: sql<boolean>`exists (
        select from ${certificates} where assistant_id = ${assistants}.id)`,
    })
    .from(assistants)
    .where(inArray(assistants.status, ["available", "busy"]));

  const sum = (hoursOf: (her: (typeof team)[number]) => number) =>
    team.reduce((total, her) => total + hoursOf(her), 0);
  return {
    day,
    availableHours: sum(({ hours }) => hours),
    placedHours: sum(({ placed }) => placed),
    freeHours: sum(({ hours, placed, isCertified }) =>
      isCertified ? Math.max(0, hours - placed) : 0,
    ),
  };
}

/** The day's last measure is the one that stays. */
export async function recordCapacity(ctx: Ctx): Promise<void> {
  const capacity = await measureCapacity(ctx);
  await ctx.db
    .insert(capacityDays)
    .values(capacity)
    .onConflictDoUpdate({ target: capacityDays.day, set: capacity });
}
