import type { StaffCtx } from "~/platform/context.server";

export function addSamplePay(ctx: StaffCtx): Promise<unknown> {
  return Promise.resolve(ctx);
}
