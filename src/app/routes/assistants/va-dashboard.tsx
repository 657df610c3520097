import { useMe } from "~/features/accounts/ui/session";
import { Page } from "~/ui/page";
import { Panel } from "~/ui/panel";
import { EmptyState } from "~/ui/states";

export default function VaDashboardRoute() {
  return (
    <Page name="Dashboard" title={`Welcome, ${useMe().name}`}>
      <Panel>
        <EmptyState title="Nothing needs you today" hint="The bell tells you when that changes." />
      </Panel>
    </Page>
  );
}
