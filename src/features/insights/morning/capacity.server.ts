import { and, inArray, lte, sql } from "drizzle-orm";
import { assistants } from "~/features/assistants/tables.server";
import { placements } from "~/features/placements/tables.server";
import { agencyToday } from "~/features/settings/index.server";
import { certificates } from "~/features/training/tables.server";
import type { Ctx } from "~/platform/context.server";
import { sumOf } from "~/platform/sum-of";
import { capacityDays } from "../tables.server";

/** The certified who are available or busy, with the weekly hours that are neither placed nor held. */
export async function listFreeAssistants(ctx: Ctx) {
  const [now, day] = [ctx.clock.now().toISOString(), await agencyToday(ctx)];
  const placed = sql`(select coalesce(sum(hours_per_week), 0)::int from ${placements}
    where assistant_id = ${assistants}.id and covers_id is null and created_at <= ${now}
      and coalesce(ends_on > ${day} or (ends_on = ${day} and status <> 'ended'), true))`;
  return ctx.db
    .select({
      skills: assistants.skills,
      freeHours: sql<number>`greatest(0, ${assistants}.hours_per_week - ${placed})`,
    })
    .from(assistants)
    .where(
      and(
        inArray(assistants.status, ["available", "busy"]),
        lte(assistants.createdAt, ctx.clock.now()),
        sql`${assistants.id} in (select assistant_id from ${certificates})`,
      ),
    );
}

export async function countFreeHours(ctx: Ctx): Promise<number> {
  return sumOf(await listFreeAssistants(ctx), (her) => her.freeHours);
}

/** The day's last measure is the one that stays. */
export async function recordCapacity(ctx: Ctx): Promise<void> {
  const capacity = { day: await agencyToday(ctx), freeHours: await countFreeHours(ctx) };
  await ctx.db
    .insert(capacityDays)
    .values(capacity)
    .onConflictDoUpdate({ target: capacityDays.day, set: capacity });
}
