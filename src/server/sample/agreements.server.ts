import type { StaffCtx } from "~/platform/context.server";

export function addSampleAgreements(ctx: StaffCtx): Promise<unknown> {
  return Promise.resolve(ctx);
}
