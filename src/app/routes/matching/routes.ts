import { route } from "@react-router/dev/routes";
import type { AreaRoutes } from "../area";

export const matchingRoutes: AreaRoutes = {
  admin: [route("admin/crm/:clientId/search", "routes/matching/search.tsx")],
  standalone: [route("my/photos/:photoId", "routes/matching/my-photo.ts")],
};
