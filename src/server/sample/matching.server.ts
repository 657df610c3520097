import type { StaffCtx } from "~/platform/context.server";

export function addSampleMatching(ctx: StaffCtx): Promise<unknown> {
  return Promise.resolve(ctx);
}
