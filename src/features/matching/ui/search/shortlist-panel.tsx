import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { useState } from "react";
import { isInactive, photoPath } from "~/features/assistants/model";
import { ScheduleDialog } from "~/features/booking/ui/calls/schedule-dialog";
import { orpc } from "~/platform/api/queries";
import { formatCalendarDate } from "~/platform/time/format";
import { Avatar } from "~/ui/avatar";
import { Badge } from "~/ui/badge";
import { Button } from "~/ui/button";
import { Panel, PanelHeader } from "~/ui/panel";
import { toasts } from "~/ui/toasts";
import { TestBadges } from "../test-tasks/badges";
import { ChoiceDialog, DeclineDialog } from "./answer-dialogs";
import { HoldsDialog } from "./date-dialogs";
import { type OpenSearch, type Ranked, shortlistedIn, testOf } from "./types";

function CandidateCard({ search, assistant }: { search: OpenSearch; assistant: Ranked }) {
  const { clientId } = search;
  const [dialog, setDialog] = useState<"choice" | "interview" | null>(null);
  const close = () => setDialog(null);
  const ask = useMutation(
    orpc.matching.askForInterview.mutationOptions(toasts("Interview request recorded")),
  );
  const isChosen = assistant.id === search.chosenAssistantId;
  const wantsInterview = Boolean(assistant.candidate?.interviewAskedAt);

  return (
    <li
      aria-label={assistant.name}
      className={clsx(
        "flex min-w-0 flex-col gap-2 rounded-md border p-3",
        isChosen && "border-ink",
      )}
    >
      <div className="flex items-center gap-2.5">
        <Avatar name={assistant.name} photoUrl={photoPath(assistant.photoId)} />
        <b className="min-w-0 wrap-anywhere">{assistant.name}</b>
      </div>
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {isChosen && <Badge tone="success">Client’s choice</Badge>}
        {wantsInterview && <Badge tone="warning">Interview requested</Badge>}
        {isInactive(assistant) && <Badge tone="danger">Inactive</Badge>}
        <TestBadges task={testOf(search, assistant.id)} />
      </div>
      <p className="flex-1 wrap-anywhere text-ink-soft">{assistant.candidate?.why}</p>
      <small>
        {assistant.heldHours > 0 ? `${assistant.heldHours} h a week held` : "No hours held"}
      </small>
      {!isChosen && <Button onClick={() => setDialog("choice")}>Record as client’s choice</Button>}
      {wantsInterview ? (
        <Button onClick={() => setDialog("interview")}>Schedule interview</Button>
      ) : (
        <Button
          disabled={ask.isPending}
          onClick={() => ask.mutate({ clientId, assistantId: assistant.id })}
        >
          Record interview request
        </Button>
      )}
      {dialog === "choice" && (
        <ChoiceDialog search={search} assistant={assistant} onClose={close} />
      )}
      {dialog === "interview" && (
        <ScheduleDialog
          clientId={clientId}
          kind="interview"
          candidateId={assistant.id}
          onClose={close}
        />
      )}
    </li>
  );
}

/** The shortlist that was sent, where the owner can record any answer on the client's behalf. */
export function ShortlistPanel({ search, today }: { search: OpenSearch; today: string }) {
  const [dialog, setDialog] = useState<"holds" | "decline" | null>(null);
  const close = () => setDialog(null);
  const people = shortlistedIn(search);
  const { holdsUntil, status } = search;
  const expiry = status === "shortlisted" && <Badge tone="warning">The hold has expired</Badge>;

  return (
    <Panel aria-label="Shortlist">
      <PanelHeader
        title="Shortlist"
        note={holdsUntil ? `Held until ${formatCalendarDate(holdsUntil)}` : expiry}
      >
        {status === "shortlisted" && (
          <Button onClick={() => setDialog("holds")}>
            {holdsUntil ? "Extend hold" : "Hold again"}
          </Button>
        )}
        <Button onClick={() => setDialog("decline")}>None of these</Button>
      </PanelHeader>
      <ul className="grid gap-3 px-4 pb-4 md:grid-cols-3">
        {people.map((assistant) => (
          <CandidateCard key={assistant.id} search={search} assistant={assistant} />
        ))}
      </ul>
      {dialog === "holds" && (
        <HoldsDialog search={search} people={people} today={today} onClose={close} />
      )}
      {dialog === "decline" && <DeclineDialog search={search} onClose={close} />}
    </Panel>
  );
}
