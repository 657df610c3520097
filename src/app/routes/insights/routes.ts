import { route } from "@react-router/dev/routes";
import type { AreaRoutes } from "../area";

export const insightsRoutes: AreaRoutes = {
  standalone: [route("admin/analytics/export.csv", "routes/insights/export.ts")],
  admin: [
    route("admin/dashboard", "routes/insights/dashboard.tsx"),
    route("admin/analytics", "routes/insights/analytics.tsx"),
  ],
};
