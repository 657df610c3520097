import { route } from "@react-router/dev/routes";
import type { AreaRoutes } from "../area";

export const backupsRoutes: AreaRoutes = {
  standalone: [route("admin/backups/:name", "routes/backups/download.ts")],
  settings: [route("backups", "routes/backups/settings-backups.tsx")],
};
