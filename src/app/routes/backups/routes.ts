import type { AreaRoutes } from "../area";

export const backupsRoutes: AreaRoutes = {};
