import type { StaffCtx } from "~/platform/context.server";

export const addSampleSite: (ctx: StaffCtx) => Promise<void> = () => Promise.resolve();
