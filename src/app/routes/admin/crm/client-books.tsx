import { useQuery } from "@tanstack/react-query";
import { Navigate } from "react-router";
import { BILLING_PATH, clientBillingPath } from "~/features/billing/model";
import { ClientBilling } from "~/features/billing/ui/client/client-billing";
import { TimeReport } from "~/features/hours/ui/report/time-report";
import { orpc } from "~/platform/api/queries";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { Page } from "~/ui/page";
import { LoadedRecord } from "~/ui/record-states";
import { Tabs } from "~/ui/tabs";

/** A client's page for a bookkeeper, at the same address, so that every link to a client works. */
export function ClientBooks({ clientId }: { clientId: string }) {
  const [tab] = useUrlParam("tab", ["hours"]);
  const query = useQuery(orpc.clients.getName.queryOptions({ input: { id: clientId } }));
  return (
    <LoadedRecord query={query} kind="client" back={{ to: BILLING_PATH, label: "Back to Billing" }}>
      {({ id, name, businessName }) =>
        id === clientId ? (
          <Page key={id} title={name} subtitle={businessName}>
            <Tabs
              label="Client sections"
              tabs={[
                { label: "Billing", to: "?tab=billing", isCurrent: tab === null },
                { label: "Hours", to: "?tab=hours", isCurrent: tab === "hours" },
              ]}
            />
            {tab === "hours" ? <TimeReport clientId={id} /> : <ClientBilling clientId={id} />}
          </Page>
        ) : (
          <Navigate to={clientBillingPath(id)} replace />
        )
      }
    </LoadedRecord>
  );
}
