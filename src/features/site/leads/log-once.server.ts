import { and, eq } from "drizzle-orm";
import { logActivity } from "~/features/clients/index.server";
import { wasLoggedAfter } from "~/features/clients/scopes.server";
import { activities } from "~/features/clients/tables.server";
import type { Ctx } from "~/platform/context.server";
import { addMs, MINUTE_MS } from "~/platform/time/durations";

const REPEAT_WINDOW_MS = 10 * MINUTE_MS;

/**
 * Puts the activity on the client's timeline, and says whether it is new. The same words again within minutes
 * are a double click or a reload. Call it after `captureLead`, whose lock makes two at once take turns.
 */
export async function logOnce(
  ctx: Ctx,
  activity: Parameters<typeof logActivity>[1],
): Promise<boolean> {
  const repeats = await ctx.db.$count(
    activities,
    and(
      eq(activities.clientId, activity.clientId),
      wasLoggedAfter(addMs(ctx.clock.now(), -REPEAT_WINDOW_MS)),
      eq(activities.description, activity.description),
    ),
  );
  if (repeats === 0) await logActivity(ctx, activity);
  return repeats === 0;
}
