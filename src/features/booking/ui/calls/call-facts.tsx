import { Link } from "react-router";
import { clientPath } from "~/features/clients/model";
import { StageBadge } from "~/features/clients/ui/stage/badges";
import type { api, Output } from "~/platform/api/client";
import { formatDate, formatZonedDateTime } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { ExternalLink } from "~/ui/external-link";
import { Fact, Facts, PanelHeader } from "~/ui/panel";
import { AssessmentAnswers } from "../portal/assessment-answers";
import { NotesFacts } from "./assessment-notes";
import { CallStatusBadge } from "./call-status";

export type CallDetails = Output<typeof api.booking.calls.get>;

/** All that there is to read before a call, and what was written after it. */
export function CallFacts({ call }: { call: CallDetails }) {
  const { assessment } = call;
  const websiteUrl = call.websiteUrl ?? assessment?.websiteUrl;
  return (
    <div className="-mx-5 -mb-5 *:px-5">
      <Facts>
        <Fact label="Status">
          <CallStatusBadge status={call.status} />
        </Fact>
        <Fact label="Client">
          <Link to={clientPath(call.clientId)} className="underline underline-offset-3">
            {[call.guestName, call.businessName].filter(Boolean).join(", ")}
          </Link>
        </Fact>
        {call.candidateName && <Fact label="Candidate">{call.candidateName}</Fact>}
        <Fact label="Email">{call.guestEmail}</Fact>
        <Fact label="Stage">
          <StageBadge stage={call.stage} />
        </Fact>
        <Fact label="Client’s Time">{formatZonedDateTime(call.startsAt, call.guestTimeZone)}</Fact>
        <Fact label="Website">{websiteUrl && <ExternalLink href={websiteUrl} />}</Fact>
        <Fact label="Meeting Link">
          {call.meetingUrl && <ExternalLink href={call.meetingUrl} />}
        </Fact>
      </Facts>
      {call.notes && (
        <>
          <PanelHeader title="Assessment notes" />
          <NotesFacts notes={call.notes} />
        </>
      )}
      {assessment && (
        <>
          <PanelHeader
            title="Booking form"
            note={formatDate(assessment.receivedAt, viewerZone())}
          />
          <AssessmentAnswers assessment={assessment} />
        </>
      )}
    </div>
  );
}
