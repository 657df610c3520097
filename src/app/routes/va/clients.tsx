import { MyOnboarding } from "~/features/matching/ui/journey/onboarding";
import { MyClients } from "~/features/placements/ui/my-clients/my-clients";
import { Page } from "~/ui/page";

export default function VaClientsRoute() {
  return (
    <Page title="My Clients" subtitle="Open one for her details, her handbook and her tasks.">
      <MyClients title="Current placements" />
      <MyOnboarding />
    </Page>
  );
}
