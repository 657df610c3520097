import type { StaffCtx } from "~/platform/context.server";

export function addSampleCheckIns(ctx: StaffCtx): Promise<unknown> {
  return Promise.resolve(ctx);
}
