import type { Ctx } from "~/platform/context.server";
import { badInput } from "~/platform/errors";
import { addMs, DAY_MS } from "~/platform/time/durations";

/** A form gives only the day, so a time later today stands for now. */
export function firstContactAt(ctx: Ctx, given: Date): Date {
  const now = ctx.clock.now();
  if (given > addMs(now, DAY_MS)) throw badInput({ createdAt: "Choose today or an earlier day" });
  return given > now ? now : given;
}
