import type { StaffCtx } from "~/platform/context.server";

export function addSampleHours(ctx: StaffCtx): Promise<unknown> {
  return Promise.resolve(ctx);
}
