import { HoursForm } from "~/features/booking/ui/portal/hours-form";

export default function HoursSettingsRoute() {
  return <HoursForm />;
}
