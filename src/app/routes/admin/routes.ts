import { index, route } from "@react-router/dev/routes";
import type { AreaRoutes } from "../area";

export const adminRoutes: AreaRoutes = {
  admin: [
    route("admin", "routes/admin/home.ts"),
    route("admin-bookings", "routes/admin/bookings.tsx"),
    route("admin/messages", "routes/admin/messages.tsx"),
  ],
  settings: [
    index("routes/admin/settings-agency.tsx"),
    route("hours", "routes/calendar/settings-hours.tsx"),
    route("mail", "routes/admin/settings-mail.tsx"),
    route("site", "routes/admin/settings-site.tsx"),
  ],
};
