import { and, sql } from "drizzle-orm";
import { isServingClients, joinedBefore } from "~/features/assistants/scopes.server";
import { assistants } from "~/features/assistants/tables.server";
import { committedHoursOf } from "~/features/placements/scopes.server";
import { agencyToday } from "~/features/settings/index.server";
import { isCertified } from "~/features/training/scopes.server";
import type { Ctx } from "~/platform/context.server";
import { sumOf } from "~/platform/sum-of";
import { addMs } from "~/platform/time/durations";
import { capacityDays } from "../tables.server";

/**
 * Certified assistants who are available or busy, with their weekly hours that are neither placed
 * nor held.
 */
export async function listFreeAssistants(ctx: Ctx) {
  const placed = committedHoursOf(assistants.id, ctx.clock.now(), await agencyToday(ctx));
  return ctx.db
    .select({
      skills: assistants.skills,
      freeHours: sql<number>`greatest(0, ${assistants}.hours_per_week - ${placed})`,
    })
    .from(assistants)
    .where(
      and(isServingClients, joinedBefore(addMs(ctx.clock.now(), 1)), isCertified(assistants.id)),
    );
}

export async function countFreeHours(ctx: Ctx): Promise<number> {
  return sumOf(await listFreeAssistants(ctx), (assistant) => assistant.freeHours);
}

/** The day's last measure is the one that stays. */
export async function recordCapacity(ctx: Ctx): Promise<void> {
  const capacity = { day: await agencyToday(ctx), freeHours: await countFreeHours(ctx) };
  await ctx.db
    .insert(capacityDays)
    .values(capacity)
    .onConflictDoUpdate({ target: capacityDays.day, set: capacity });
}
