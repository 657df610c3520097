import { useQuery } from "@tanstack/react-query";
import { href, Link } from "react-router";
import { formatDay } from "~/features/hours/model";
import { orpc } from "~/platform/api/queries";
import { buttonClass } from "~/ui/button";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { ErrorState } from "~/ui/states";
import { sendsOn } from "../../model";
import { summaryOf } from "../../wording";
import { LastDayNotice } from "./draft-panel";

function DueRow({ name, detail }: { name: string; detail: string }) {
  return (
    <li className="border-t px-4 py-2.5 wrap-anywhere">
      <b className="block">{name}</b> <small>{detail}</small>
    </li>
  );
}

/** For the dashboard. It shows only while a report or a note is waiting for the assistant. */
export function ReportsDue() {
  const query = useQuery(orpc.reports.listDue.queryOptions());
  if (query.isLoadingError) {
    return (
      <Panel>
        <ErrorState title="We couldn’t load your reports" onRetry={query.refetch} />
      </Panel>
    );
  }
  const drafts = query.data?.drafts.filter(({ work }) => work) ?? [];
  const notes = query.data?.notes.filter(({ text }) => !text) ?? [];
  if (drafts.length + notes.length === 0) return null;

  return (
    <Panel aria-label="Reports to send">
      <PanelHeader title="Reports to send" />
      <ul>
        {drafts.map(({ clientId, clientName, work }) => (
          <DueRow
            key={clientId}
            name={clientName}
            detail={summaryOf(work?.done.length ?? 0, work?.minutes ?? 0)}
          />
        ))}
        {notes.map((note) => (
          <DueRow
            key={note.clientId + note.startsOn}
            name={note.clientName}
            detail={`Write a note for the monthly report, before ${formatDay(sendsOn(note))}`}
          />
        ))}
      </ul>
      <PanelBody className="grid gap-3 pt-1">
        {drafts.map((draft) => (
          <LastDayNotice key={draft.clientId} {...draft} />
        ))}
        <Link to={href("/va/reports")} className={buttonClass("primary")}>
          {drafts.length > 0 ? "Review and send" : "Write the note"}
        </Link>
      </PanelBody>
    </Panel>
  );
}
