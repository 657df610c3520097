import { route } from "@react-router/dev/routes";
import type { AreaRoutes } from "../area";

export const movingInRoutes: AreaRoutes = {
  standalone: [route("admin/settings/moving-in/templates/:kind", "routes/moving-in/template.ts")],
  settings: [route("moving-in", "routes/moving-in/moving-in.tsx")],
};
