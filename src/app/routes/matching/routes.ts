import type { AreaRoutes } from "../area";

export const matchingRoutes: AreaRoutes = {};
