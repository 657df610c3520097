import { MyOnboarding } from "~/features/matching/ui/journey/onboarding";
import { MyClients } from "~/features/placements/ui/my-clients/my-clients";
import { Page } from "~/ui/page";

export default function VaClientsRoute() {
  return (
    <Page title="My Clients" subtitle="Open a client to see their details, handbook and tasks.">
      <MyClients title="Current placements" />
      <MyOnboarding />
    </Page>
  );
}
