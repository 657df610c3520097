import type { AreaRoutes } from "../area";

export const billingRoutes: AreaRoutes = {};
