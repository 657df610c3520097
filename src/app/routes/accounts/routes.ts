import type { AreaRoutes } from "../area";

export const accountsRoutes: AreaRoutes = {};
