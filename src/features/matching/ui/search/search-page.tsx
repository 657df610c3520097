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
import { teamPath } from "../../model";
import { BriefForm, BriefPanel } from "./brief";
import { MoveStartButton } from "./date-dialogs";
import { Ranking } from "./ranking";
import { ShortlistPanel } from "./shortlist-panel";
import type { OpenSearch } from "./types";

function CallOffButton({ clientId }: { clientId: string }) {
  const [isAsking, setAsking] = useState(false);
  const close = useMutation(orpc.matching.closeSearch.mutationOptions(toasts("Search called off")));
  return (
    <>
      <Button onClick={() => setAsking(true)}>Call off the search</Button>
      {isAsking && (
        <ConfirmDialog
          title="Call off this search?"
          description="Any held hours are freed, and the shortlist leaves her page. She is not mailed."
          confirmLabel="Call it off"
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
          <CallOffButton clientId={search.clientId} />
        </>
      }
    >
      {status !== "searching" && <ShortlistPanel search={search} today={today} />}
      {status === "searching" && declinedAt && (
        <Notice tone="warning">
          She passed on the last shortlist{declineReason ? `: “${declineReason}”` : "."}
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
                hint="The search is over, and the other candidates’ hours are free again."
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
              note="Filled in from what she has told you. Check it first."
            />
            <PanelBody>
              <BriefForm
                clientId={clientId}
                brief={brief}
                label="Start the search"
                onSaved={() => setBriefParam(null)}
              />
            </PanelBody>
          </Panel>
        );
      }}
    </Loaded>
  );
}
