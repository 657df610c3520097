import { layout, route } from "@react-router/dev/routes";

export const calendarRoutes = {
  standalone: [
    layout("routes/booking/layout.tsx", { id: "booking-link-layout" }, [
      route("schedule/:token", "routes/calendar/booking-link.tsx"),
    ]),
    route("calendar/:token/calls.ics", "routes/calendar/subscription.ts"),
  ],
  admin: [route("admin/calendar", "routes/calendar/calendar.tsx")],
};
