import { clientName } from "~/features/clients/model";
import { LoadedClient } from "~/features/clients/ui/record/loaded-client";
import { teamPath } from "~/features/placements/model";
import { RecentReports } from "~/features/reports/ui/staff/recent-reports";
import { HandoverPage } from "~/features/workspace/ui/handbook/staff-pages";
import type { Route } from "./+types/handover";

export default function HandoverRoute({ params: { clientId } }: Route.ComponentProps) {
  return (
    <LoadedClient key={clientId} id={clientId}>
      {(client) => (
        <HandoverPage
          clientId={client.id}
          name={clientName(client)}
          reports={<RecentReports clientId={client.id} />}
          backTo={teamPath(client.id)}
        />
      )}
    </LoadedClient>
  );
}
