import { index, layout, route } from "@react-router/dev/routes";
import type { AreaRoutes } from "../area";

export const myRoutes: AreaRoutes = {
  standalone: [
    layout("routes/my/layout.tsx", [
      layout("routes/my/doorstep.tsx", [
        route("my/sign-in", "routes/my/sign-in.tsx"),
        route("my/link/:token", "routes/my/link.tsx"),
      ]),
      route("my", "routes/my/signed-in.tsx", [
        index("routes/my/overview.tsx"),
        route("billing", "routes/my/billing.tsx"),
      ]),
    ]),
  ],
};
