import { ClientAssessments } from "~/features/booking/ui/portal/client-assessments";
import {
  ActivityTimeline,
  LatestActivity,
  useActivities,
} from "~/features/clients/ui/activity-timeline";
import { ClientDetails } from "~/features/clients/ui/client-details";
import { ClientHeader } from "~/features/clients/ui/client-header";
import { LoadedClient } from "~/features/clients/ui/loaded-client";
import { QuickInfo } from "~/features/clients/ui/quick-info";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { Columns } from "~/ui/panel";
import { Tabs } from "~/ui/tabs";
import type { Route } from "./+types/client";

export default function ClientRoute({ params: { clientId } }: Route.ComponentProps) {
  const [tab] = useUrlParam("tab", ["activity"]);
  const activityCount = useActivities(clientId).data?.pages[0]?.total;

  return (
    <LoadedClient id={clientId}>
      {(client) => (
        <>
          <ClientHeader client={client} />
          <Tabs
            label="Client sections"
            tabs={[
              { label: "Overview", to: ".", isCurrent: tab === null },
              {
                label: "Activity",
                to: "?tab=activity",
                isCurrent: tab === "activity",
                count: activityCount,
              },
            ]}
          />
          {tab === "activity" && <ActivityTimeline clientId={clientId} />}
          {tab === null && (
            <Columns
              aside={
                <>
                  <QuickInfo client={client} />
                  <LatestActivity clientId={clientId} />
                </>
              }
            >
              <ClientDetails client={client} />
              <ClientAssessments clientId={clientId} />
            </Columns>
          )}
        </>
      )}
    </LoadedClient>
  );
}
