import { route } from "@react-router/dev/routes";
import type { AreaRoutes } from "../area";

export const matchingRoutes: AreaRoutes = {
  standalone: [route("my/photos/:photoId", "routes/matching/my-photo.ts")],
};
