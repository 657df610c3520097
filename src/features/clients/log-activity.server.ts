import type { Ctx } from "~/platform/context.server";
import type { ActivityType } from "./model";
import { activities } from "./tables.server";

type Activity = { clientId: string; type: ActivityType; description: string; showsMoney?: boolean };

export async function logActivity(ctx: Ctx, activity: Activity): Promise<void> {
  await ctx.db
    .insert(activities)
    .values({ ...activity, actorId: ctx.actor?.userId, createdAt: ctx.clock.now() });
}
