import { useQuery } from "@tanstack/react-query";
import { ArrowLeft } from "lucide-react";
import { Link, useSearchParams } from "react-router";
import { clientHoursPath, formatDay, formatDays } from "~/features/hours/model";
import { orpc } from "~/platform/api/queries";
import { formatDate } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { buttonClass } from "~/ui/button";
import { Columns, Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { EmptyState, Loaded } from "~/ui/states";
import { sendsOn } from "../../model";
import type { PeriodReport } from "../../periods/schemas";
import { PeriodList } from "../cards/period-list";
import { PeriodView } from "../cards/period-view";
import { NoteForm } from "./note-form";
import { RecentReports } from "./recent-reports";
import { useReader } from "./use-reader";

function describeStage(report: PeriodReport): string {
  if (report.sentAt) return `Sent ${formatDate(report.sentAt, viewerZone())}`;
  return report.stage === "complete"
    ? "Complete"
    : `So far. Complete on ${formatDay(sendsOn(report))}`;
}

type PeriodPanelProps = { clientId: string; startsOn: string; backPath: string };

function PeriodPanel({ clientId, startsOn, backPath }: PeriodPanelProps) {
  const reader = useReader();
  const query = useQuery(orpc.reports.getPeriod.queryOptions({ input: { clientId, startsOn } }));
  return (
    <Panel>
      <PanelHeader
        title={query.data ? formatDays(query.data) : "Monthly report"}
        note={query.data && describeStage(query.data)}
      >
        <Link to={backPath} className={buttonClass()}>
          <ArrowLeft /> All reports
        </Link>
      </PanelHeader>
      <Loaded query={query} what="this report">
        {(report) => (
          <PanelBody className="grid grid-cols-1 gap-6">
            <PeriodView
              {...{ report, reader }}
              as="h3"
              balancePath={reader === "agency" ? clientHoursPath(clientId) : undefined}
            />
            {report.myNote !== null && (
              <NoteForm
                {...{ clientId, startsOn }}
                text={report.myNote}
                hint={
                  report.stage === "complete"
                    ? "The client sees it on the report’s page as soon as you save it."
                    : `The client sees it from ${formatDay(sendsOn(report))}.`
                }
              />
            )}
          </PanelBody>
        )}
      </Loaded>
    </Panel>
  );
}

/** All of one client's reports, for an admin or for one of the client's assistants. */
export function ClientReports({ clientId }: { clientId: string }) {
  const [params] = useSearchParams();
  const periods = useQuery(orpc.reports.listPeriods.queryOptions({ input: { clientId } }));
  function pathOf(startsOn?: string) {
    const next = new URLSearchParams(params);
    if (startsOn) next.set("from", startsOn);
    else next.delete("from");
    return `?${next}`;
  }

  const startsOn = params.get("from");
  if (startsOn) return <PeriodPanel {...{ clientId, startsOn }} backPath={pathOf()} />;
  return (
    <Columns
      isAsideFirst
      aside={
        <Panel>
          <PanelHeader title="Monthly reports" />
          <Loaded query={periods} what="the monthly reports">
            {(periods) =>
              periods.length === 0 ? (
                <EmptyState title="No monthly reports yet" hint="They begin with the first day." />
              ) : (
                <div className="border-t px-4">
                  <PeriodList {...{ periods, pathOf }} />
                </div>
              )
            }
          </Loaded>
        </Panel>
      }
    >
      <RecentReports clientId={clientId} />
    </Columns>
  );
}
