import type { AreaRoutes } from "../area";

export const insightsRoutes: AreaRoutes = {};
