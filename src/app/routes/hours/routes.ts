import { route } from "@react-router/dev/routes";
import type { AreaRoutes } from "../area";

export const hoursRoutes: AreaRoutes = {
  admin: [
    route("admin/hours", "routes/hours/hours.tsx"),
    route("admin/hours/:assistantId", "routes/hours/week.tsx"),
    route("admin/pay", "routes/hours/pay-runs.tsx"),
    route("admin/pay/:runId", "routes/hours/pay-run.tsx"),
  ],
  va: [route("va/hours", "routes/hours/va-hours.tsx"), route("va/pay", "routes/hours/va-pay.tsx")],
};
