import { CalendarPage } from "~/features/booking/ui/calendar/calendar-page";

export default function CalendarRoute() {
  return <CalendarPage />;
}
