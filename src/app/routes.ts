import { layout, type RouteConfig } from "@react-router/dev/routes";
import { adminFiles, adminPages } from "./routes/admin/routes";
import { authFiles, authPages } from "./routes/auth/routes";
import { myRoutes } from "./routes/my/routes";
import { siteRoutes } from "./routes/site/routes";
import { vaFiles, vaPages } from "./routes/va/routes";

export default [
  ...siteRoutes,
  ...myRoutes,
  ...authFiles,
  ...adminFiles,
  ...vaFiles,
  layout("portal-layout.tsx", [...authPages, ...adminPages, ...vaPages]),
] satisfies RouteConfig;
