import { AgencyForm } from "~/features/settings/ui/agency/agency-form";

export default function AgencySettingsRoute() {
  return <AgencyForm />;
}
