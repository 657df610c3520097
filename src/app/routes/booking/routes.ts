import { layout, route } from "@react-router/dev/routes";

export const bookingRoutes = [
  layout("routes/booking/layout.tsx", [
    route("book-assessment", "routes/booking/book-assessment.tsx"),
    route("thank-you", "routes/booking/thank-you.tsx"),
    route("call/:token", "routes/booking/call.tsx"),
  ]),
  route("call/:token/calendar.ics", "routes/booking/calendar-file.ts"),
];
