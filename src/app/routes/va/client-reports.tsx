import { useQuery } from "@tanstack/react-query";
import { href } from "react-router";
import { ClientReports } from "~/features/reports/ui/staff/client-reports";
import { orpc } from "~/platform/api/queries";
import { fullName } from "~/platform/text-rules";
import { Page } from "~/ui/page";
import { LoadedRecord } from "~/ui/record-states";
import type { Route } from "./+types/client-reports";

const back = { to: href("/va/reports"), label: "Back to Reports" };

export default function VaClientReportsRoute({ params: { clientId } }: Route.ComponentProps) {
  const query = useQuery(orpc.placements.getMyClient.queryOptions({ input: { clientId } }));
  return (
    <LoadedRecord query={query} kind="client" back={back}>
      {(client) => (
        <Page title={`Reports for ${fullName(client)}`}>
          <ClientReports key={clientId} clientId={clientId} />
        </Page>
      )}
    </LoadedRecord>
  );
}
