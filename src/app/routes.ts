import { layout, route, type RouteConfig } from "@react-router/dev/routes";
import { adminRoutes } from "./routes/admin/routes";
import { assistantRoutes } from "./routes/assistants/routes";
import { bookingRoutes } from "./routes/booking/routes";
import { calendarRoutes } from "./routes/calendar/routes";
import { crmRoutes } from "./routes/crm/routes";
import { siteRoutes } from "./routes/site/routes";
import { trainingRoutes } from "./routes/training/routes";

export default [
  ...siteRoutes,
  ...bookingRoutes,
  ...crmRoutes.standalone,
  ...calendarRoutes.standalone,
  ...assistantRoutes.standalone,
  ...trainingRoutes.standalone,
  layout("routes/portal.tsx", [
    route("admin-auth", "routes/entry/sign-in.tsx"),
    route("setup", "routes/entry/first-admin.tsx"),
    ...assistantRoutes.entry,
    layout("routes/admin/shell.tsx", [
      ...adminRoutes,
      ...crmRoutes.admin,
      ...calendarRoutes.admin,
      ...assistantRoutes.admin,
      ...trainingRoutes.admin,
    ]),
    layout("routes/assistants/va-shell.tsx", [...assistantRoutes.va, ...trainingRoutes.va]),
  ]),
] satisfies RouteConfig;
