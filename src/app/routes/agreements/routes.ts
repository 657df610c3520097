import { route } from "@react-router/dev/routes";
import type { AreaRoutes } from "../area";

export const agreementsRoutes: AreaRoutes = {
  settings: [route("packages", "routes/agreements/settings-packages.tsx")],
};
