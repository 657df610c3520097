import type { AreaRoutes } from "../area";

export const myRoutes: AreaRoutes = {};
