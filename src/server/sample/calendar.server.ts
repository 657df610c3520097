import type { StaffCtx } from "~/platform/context.server";

export const addSampleCalendar: (ctx: StaffCtx) => Promise<void> = () => Promise.resolve();
