import { route } from "@react-router/dev/routes";

export const assistantRoutes = {
  standalone: [],
  entry: [],
  admin: [],
  va: [route("va/dashboard", "routes/assistants/va-dashboard.tsx")],
};
