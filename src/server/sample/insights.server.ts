import { recordCapacity } from "~/features/insights/morning/capacity.server";
import { warnOfPromises } from "~/features/insights/queue/warn-of-promises.server";
import type { StaffCtx } from "~/platform/context.server";
import { addMs, DAY_MS } from "~/platform/time/durations";
import { asOf } from "./time-travel.server";

export async function addSampleInsights(ctx: StaffCtx): Promise<void> {
  for (let daysAgo = 360; daysAgo >= 0; daysAgo -= 10) {
    await recordCapacity(asOf(ctx, addMs(ctx.clock.now(), -daysAgo * DAY_MS)));
  }
  await warnOfPromises(ctx);
}
