import { layout, route, type RouteConfig } from "@react-router/dev/routes";
import type { AreaRoutes } from "./routes/area";
import { accountsRoutes } from "./routes/accounts/routes";
import { adminRoutes } from "./routes/admin/routes";
import { agreementsRoutes } from "./routes/agreements/routes";
import { assistantRoutes } from "./routes/assistants/routes";
import { backupsRoutes } from "./routes/backups/routes";
import { billingRoutes } from "./routes/billing/routes";
import { bookingRoutes } from "./routes/booking/routes";
import { calendarRoutes } from "./routes/calendar/routes";
import { crmRoutes } from "./routes/crm/routes";
import { hoursRoutes } from "./routes/hours/routes";
import { insightsRoutes } from "./routes/insights/routes";
import { matchingRoutes } from "./routes/matching/routes";
import { movingInRoutes } from "./routes/moving-in/routes";
import { myRoutes } from "./routes/my/routes";
import { siteRoutes } from "./routes/site/routes";
import { trainingRoutes } from "./routes/training/routes";

const areas: AreaRoutes[] = [
  adminRoutes,
  crmRoutes,
  calendarRoutes,
  assistantRoutes,
  trainingRoutes,
  accountsRoutes,
  agreementsRoutes,
  matchingRoutes,
  myRoutes,
  hoursRoutes,
  billingRoutes,
  backupsRoutes,
  insightsRoutes,
  movingInRoutes,
];
const within = (frame: keyof AreaRoutes) => areas.flatMap((area) => area[frame] ?? []);

export default [
  ...siteRoutes,
  ...bookingRoutes,
  ...within("standalone"),
  layout("routes/portal.tsx", [
    route("admin-auth", "routes/entry/sign-in.tsx"),
    route("setup", "routes/entry/first-admin.tsx"),
    ...within("entry"),
    layout("routes/admin/shell.tsx", [
      ...within("admin"),
      route("admin/settings", "routes/admin/settings.tsx", within("settings")),
    ]),
    layout("routes/assistants/va-shell.tsx", within("va")),
  ]),
] satisfies RouteConfig;
