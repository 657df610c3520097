import { route } from "@react-router/dev/routes";
import type { AreaRoutes } from "../area";

export const accountsRoutes: AreaRoutes = {
  entry: [
    route("forgot-password", "routes/entry/forgot-password.tsx"),
    route("reset-password", "routes/entry/reset-password.tsx"),
  ],
  admin: [route("admin/account", "routes/accounts/account.tsx")],
  va: [route("va/account", "routes/accounts/account.tsx", { id: "va-account" })],
  settings: [
    route("team", "routes/accounts/settings-team.tsx"),
    route("api-keys", "routes/accounts/settings-api-keys.tsx"),
    route("audit", "routes/accounts/settings-audit.tsx"),
  ],
};
