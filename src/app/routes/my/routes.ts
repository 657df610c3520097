import { index, layout, route } from "@react-router/dev/routes";
import type { AreaRoutes } from "../area";

export const myRoutes: AreaRoutes = {
  standalone: [
    route("my/team-photos/:photoId", "routes/my/team-photo.ts"),
    layout("routes/my/layout.tsx", [
      layout("routes/my/doorstep.tsx", [
        route("my/sign-in", "routes/my/sign-in.tsx"),
        route("my/link/:token", "routes/my/link.tsx"),
        route("check-in/:token", "routes/my/check-in.tsx"),
      ]),
      route("my", "routes/my/signed-in.tsx", [
        index("routes/my/overview.tsx"),
        route("hours", "routes/my/hours.tsx"),
        route("tasks", "routes/my/tasks.tsx"),
        route("handbook", "routes/my/handbook.tsx"),
        route("plan", "routes/my/plan.tsx"),
        route("billing", "routes/my/billing.tsx"),
      ]),
    ]),
  ],
};
