import type { StaffCtx } from "~/platform/context.server";

export function addSampleBilling(ctx: StaffCtx): Promise<unknown> {
  return Promise.resolve(ctx);
}
