import type { StaffCtx } from "~/platform/context.server";

export const addSampleAssistants: (ctx: StaffCtx) => Promise<void> = () => Promise.resolve();
