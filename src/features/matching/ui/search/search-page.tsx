import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "react-router";
import { orpc } from "~/platform/api/queries";
import { formatCalendarDate } from "~/platform/time/format";
import { Button, buttonClass } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { Notice } from "~/ui/notice";
import { Columns, Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { teamPath } from "~/features/placements/model";
import { TestTasksPanel } from "../test-tasks/test-tasks-panel";
import { NewBriefForm, BriefPanel } from "./brief";
import { MoveStartButton } from "./date-dialogs";
import { Ranking } from "./ranking";
import { ShortlistPanel } from "./shortlist-panel";
import type { OpenSearch } from "./types";

function CancelSearchButton({ clientId }: { clientId: string }) {
  const [isAsking, setAsking] = useState(false);
  const close = useMutation(orpc.matching.closeSearch.mutationOptions(toasts("Search canceled")));
  return (
    <>
      <Button onClick={() => setAsking(true)}>Cancel search</Button>
      {isAsking && (
        <ConfirmDialog
          title="Cancel this search?"
          description="Any held hours are released, and the client will no longer see the shortlist. A client who was sent or promised a shortlist by email is told, and so is any candidate whose test task is not scored."
          confirmLabel="Cancel search"
          isBusy={close.isPending}
          onConfirm={() => close.mutate({ clientId })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function RunningSearch({ search, today }: { search: OpenSearch; today: string }) {
  const { status, declinedAt, declineReason } = search;
  return (
    <Columns
      aside={
        <>
          <BriefPanel search={search} />
          <TestTasksPanel search={search} />
          <CancelSearchButton clientId={search.clientId} />
        </>
      }
    >
      {status !== "searching" && <ShortlistPanel search={search} today={today} />}
      {status === "searching" && declinedAt && (
        <Notice tone="warning">
          The client declined the last shortlist{declineReason ? `: “${declineReason}”` : "."}
        </Notice>
      )}
      <Ranking search={search} today={today} />
    </Columns>
  );
}

export function SearchPage({ clientId }: { clientId: string }) {
  const query = useQuery(orpc.matching.getSearch.queryOptions({ input: { clientId } }));
  const [briefParam, setBriefParam] = useUrlParam("brief");
  return (
    <Loaded query={query} what="the search">
      {({ open, placed, brief, today }) => {
        if (open) return <RunningSearch search={open} today={today} />;
        if (placed?.firstDayOn && !briefParam) {
          const isAhead = placed.firstDayOn > today;
          return (
            <Panel>
              <EmptyState
                title={`${placed.chosenName} starts ${isAhead ? `on ${formatCalendarDate(placed.firstDayOn)}` : "today"}`}
                hint="The search is complete, and the other candidates’ hours are released."
              >
                <div className="flex flex-wrap justify-center gap-2">
                  <Link to={teamPath(clientId)} className={buttonClass("primary")}>
                    Open the checklist
                  </Link>
                  {isAhead && <MoveStartButton clientId={clientId} startsOn={placed.firstDayOn} />}
                </div>
              </EmptyState>
            </Panel>
          );
        }
        return (
          <Panel aria-label="Brief" className="max-w-4xl">
            <PanelHeader
              title="Brief"
              note="Filled in from the client’s answers. Review it before you start."
            />
            <PanelBody>
              <NewBriefForm clientId={clientId} brief={brief} onSaved={() => setBriefParam(null)} />
            </PanelBody>
          </Panel>
        );
      }}
    </Loaded>
  );
}
