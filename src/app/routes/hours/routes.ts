import type { AreaRoutes } from "../area";

export const hoursRoutes: AreaRoutes = {};
