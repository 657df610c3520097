import { route } from "@react-router/dev/routes";

export const crmRoutes = {
  standalone: [],
  admin: [
    route("admin/crm", "routes/crm/clients.tsx"),
    route("admin/crm/:clientId", "routes/crm/client.tsx"),
  ],
};
