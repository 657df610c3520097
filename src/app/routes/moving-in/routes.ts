import type { AreaRoutes } from "../area";

export const movingInRoutes: AreaRoutes = {};
