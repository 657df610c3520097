import { route } from "@react-router/dev/routes";

export const crmRoutes = {
  standalone: [
    route("admin/crm/export.csv", "routes/crm/export.ts"),
    route("admin/crm/:clientId/data.json", "routes/crm/client-data.ts"),
  ],
  admin: [
    route("admin/crm", "routes/crm/clients.tsx"),
    route("admin/crm/import", "routes/crm/import.tsx"),
    route("admin/crm/:clientId", "routes/crm/client.tsx"),
  ],
};
