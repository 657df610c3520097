import { ClientList } from "~/features/clients/ui/client-list";
import { Page } from "~/ui/page";

export default function ClientsRoute() {
  return (
    <Page title="CRM" subtitle="Every founder, from her first form onward.">
      <ClientList />
    </Page>
  );
}
