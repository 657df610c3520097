import type { RouteConfig } from "@react-router/dev/routes";
import { siteRoutes } from "./routes/site/routes";

export default [...siteRoutes] satisfies RouteConfig;
