import type { AreaRoutes } from "../area";

export const agreementsRoutes: AreaRoutes = {};
