import { useQuery } from "@tanstack/react-query";
import { Fragment, useState } from "react";
import { orpc } from "~/platform/api/queries";
import { formatDate } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { Button } from "~/ui/button";
import { useUrlParam } from "~/ui/hooks/use-url-param";
import { LocalDateTime, viewerZoneName } from "~/ui/local-time";
import { Notice } from "~/ui/notice";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { Loaded } from "~/ui/states";
import { callKindLabels } from "../../model";
import { NotesDialog, NotesFacts } from "../calls/assessment-notes";
import { CallDialog } from "../calls/call-dialog";
import { CallStatusBadge, type CallSummary } from "../calls/call-status";

const SHOWN_AT_FIRST = 5;

function CallList({ calls, onOpen }: { calls: CallSummary[]; onOpen: (id: string) => void }) {
  const [showsAll, setShowsAll] = useState(false);
  if (calls.length === 0) {
    return (
      <PanelBody className="text-ink-muted">
        No calls yet. Use Schedule Call to set one up.
      </PanelBody>
    );
  }
  return (
    <>
      <ul aria-label="Client’s calls">
        {calls.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((call) => (
          <li key={call.id} className="border-t">
            <button
              type="button"
              className="flex w-full items-center gap-3 px-4 py-2.5 text-left -outline-offset-2 hover:bg-neutral-tint/50"
              onClick={() => onOpen(call.id)}
            >
              <span className="min-w-0 flex-1 *:block">
                <b>{callKindLabels[call.kind]}</b>
                <small>
                  <LocalDateTime at={call.startsAt} /> · {call.hostName}
                </small>
              </span>
              <CallStatusBadge status={call.status} />
            </button>
          </li>
        ))}
      </ul>
      {!showsAll && calls.length > SHOWN_AT_FIRST && (
        <div className="border-t p-3 text-center">
          <Button onClick={() => setShowsAll(true)}>Show older calls</Button>
        </div>
      )}
    </>
  );
}

/** The notes from a client's assessment, and the client's calls. */
export function ClientCalls({ clientId }: { clientId: string }) {
  const query = useQuery(orpc.booking.calls.forClient.queryOptions({ input: { clientId } }));
  const [openId, setOpenId] = useUrlParam("call");
  const [editedId, setEditedId] = useState<string | null>(null);

  return (
    <Panel aria-label="Calls">
      <Loaded query={query} what="this client’s calls">
        {({ calls, assessments, needsNewTime }) => (
          <>
            {assessments.map(({ callId, heldAt, notes }) => (
              <Fragment key={callId}>
                <PanelHeader title="From the assessment" note={formatDate(heldAt, viewerZone())}>
                  <button
                    type="button"
                    className="link min-h-control"
                    onClick={() => setEditedId(callId)}
                  >
                    {notes ? "Edit notes" : "Write notes"}
                  </button>
                </PanelHeader>
                <NotesFacts notes={notes} />
                {editedId === callId && (
                  <NotesDialog callId={callId} notes={notes} onClose={() => setEditedId(null)} />
                )}
              </Fragment>
            ))}
            <PanelHeader title="Calls" note={viewerZoneName()} />
            {needsNewTime && (
              <div className="px-4 pb-3">
                <Notice tone="warning">
                  The assessment needs a new time. Use Schedule Call to pick one or to email a link.
                </Notice>
              </div>
            )}
            <CallList calls={calls} onOpen={setOpenId} />
          </>
        )}
      </Loaded>
      {openId && <CallDialog callId={openId} onClose={() => setOpenId(null)} />}
    </Panel>
  );
}
