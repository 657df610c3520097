import type { StaffCtx } from "~/platform/context.server";

export const addSampleCrm: (ctx: StaffCtx) => Promise<void> = () => Promise.resolve();
