import { useQuery } from "@tanstack/react-query";
import { href } from "react-router";
import { AssistantHeader } from "~/features/assistants/ui/detail/assistant-header";
import {
  AssistantOverview,
  PerformanceNotes,
} from "~/features/assistants/ui/detail/assistant-overview";
import { AssistantStats, Stat } from "~/features/assistants/ui/detail/assistant-stats";
import { AssistantWeek } from "~/features/hours/ui/approval/assistant-week";
import { SignerPapers } from "~/features/papers/ui/staff/signer-papers";
import { AssistantPlacements } from "~/features/placements/ui/team/assistant-placements";
import { AssistantTools } from "~/features/tool-access/ui/list/assistant-tools";
import { AssistantTraining } from "~/features/training/ui/oversight/assistant-training";
import { orpc } from "~/platform/api/queries";
import { Button } from "~/ui/button";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { Meter } from "~/ui/meter";
import { LoadedRecord } from "~/ui/record-states";
import { Tabs } from "~/ui/tabs";
import type { Route } from "./+types/assistant";

function TrainingStat({ assistantId }: { assistantId: string }) {
  const query = useQuery(orpc.training.getProgress.queryOptions({ input: { assistantId } }));
  const progress = query.data;
  return (
    <Stat label="Training Progress" figure={progress ? `${progress.percent}%` : "…"}>
      {progress && (
        <div className="grid gap-1">
          <Meter value={progress.percent} tone="info" />
          <small>
            {progress.completed} of {progress.total} modules
          </small>
        </div>
      )}
      {query.isLoadingError && (
        <Button onClick={() => void query.refetch()}>Couldn’t load. Try again</Button>
      )}
    </Stat>
  );
}

export default function AssistantRoute({ params: { vaId } }: Route.ComponentProps) {
  const [tab] = useUrlParam("tab", ["training", "assignments", "hours", "papers", "notes"]);
  const query = useQuery(orpc.assistants.get.queryOptions({ input: { id: vaId } }));
  const tabTo = (name: typeof tab) => ({
    to: name ? `?tab=${name}` : ".",
    isCurrent: tab === name,
  });

  return (
    <LoadedRecord query={query} kind="VA" back={{ to: href("/admin/vas"), label: "Back to VAs" }}>
      {(assistant) => (
        <>
          <AssistantHeader assistant={assistant} />
          <AssistantStats assistant={assistant} training={<TrainingStat assistantId={vaId} />} />
          <Tabs
            label="VA sections"
            tabs={[
              { label: "Overview", ...tabTo(null) },
              { label: "Training", ...tabTo("training") },
              { label: "Client Assignments", ...tabTo("assignments") },
              { label: "Hours", ...tabTo("hours") },
              { label: "Papers", ...tabTo("papers") },
              { label: "Performance Notes", ...tabTo("notes") },
            ]}
          />
          {tab === null && <AssistantOverview assistant={assistant} />}
          {tab === "training" && <AssistantTraining assistantId={vaId} />}
          {tab === "assignments" && (
            <>
              <AssistantPlacements assistantId={vaId} />
              <AssistantTools assistantId={vaId} />
            </>
          )}
          {tab === "hours" && <AssistantWeek assistantId={vaId} />}
          {tab === "papers" && (
            <SignerPapers signer={{ assistantId: vaId }} name={assistant.name} />
          )}
          {tab === "notes" && <PerformanceNotes assistant={assistant} />}
        </>
      )}
    </LoadedRecord>
  );
}
