import type { Ctx } from "~/platform/context.server";

export const ensureStarterCourse: (ctx: Ctx) => Promise<void> = () => Promise.resolve();
