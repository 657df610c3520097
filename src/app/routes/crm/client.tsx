import { ClientAssessments } from "~/features/booking/ui/portal/client-assessments";
import { ClientCalls } from "~/features/booking/ui/portal/client-calls";
import { ScheduleCallButton } from "~/features/booking/ui/portal/schedule-call-button";
import {
  ActivityTimeline,
  LatestActivity,
  useActivities,
} from "~/features/clients/ui/activity-timeline";
import { ClientDetails } from "~/features/clients/ui/client-details";
import { ClientHeader } from "~/features/clients/ui/client-header";
import { LoadedClient } from "~/features/clients/ui/loaded-client";
import { QuickInfo } from "~/features/clients/ui/quick-info";
import { AssignVaButton } from "~/features/placements/ui/assign-va-button";
import { ClientPlacements } from "~/features/placements/ui/client-placements";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { Columns } from "~/ui/panel";
import { Tabs } from "~/ui/tabs";
import type { Route } from "./+types/client";

export default function ClientRoute({ params: { clientId } }: Route.ComponentProps) {
  const [tab] = useUrlParam("tab", ["assignment", "activity"]);
  const activityCount = useActivities(clientId).data?.pages[0]?.total;

  return (
    <LoadedClient id={clientId}>
      {(client) => (
        <>
          <ClientHeader client={client}>
            <ScheduleCallButton clientId={clientId} />
            <AssignVaButton clientId={clientId} />
          </ClientHeader>
          <Tabs
            label="Client sections"
            tabs={[
              { label: "Overview", to: ".", isCurrent: tab === null },
              { label: "VA Assignment", to: "?tab=assignment", isCurrent: tab === "assignment" },
              {
                label: "Activity",
                to: "?tab=activity",
                isCurrent: tab === "activity",
                count: activityCount,
              },
            ]}
          />
          {tab === "assignment" && <ClientPlacements clientId={clientId} />}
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
              <ClientCalls clientId={clientId} />
              <ClientAssessments clientId={clientId} />
            </Columns>
          )}
        </>
      )}
    </LoadedClient>
  );
}
