import { Panel } from "~/ui/panel";
import { EmptyState } from "~/ui/states";

export function ClientBilling() {
  return (
    <Panel aria-label="Billing">
      <EmptyState title="No Stripe customer ID linked" />
    </Panel>
  );
}
