import { AgencyForm } from "~/features/settings/ui/agency-form";

export default function AgencySettingsRoute() {
  return <AgencyForm />;
}
