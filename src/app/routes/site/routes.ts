import { index } from "@react-router/dev/routes";

export const siteRoutes = [index("routes/site/home.tsx")];
