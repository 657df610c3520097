import type { StaffCtx } from "~/platform/context.server";

export const addSampleTraining: (ctx: StaffCtx) => Promise<void> = () => Promise.resolve();
