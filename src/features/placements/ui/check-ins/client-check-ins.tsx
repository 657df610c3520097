import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, type Output } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { formatCalendarDate } from "~/platform/time/format";
import { Badge } from "~/ui/badge";
import { Button } from "~/ui/button";
import { Field, Select, Textarea } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { LocalDate } from "~/ui/local-time";
import { Panel, PanelBody, PanelHeader } from "~/ui/panel";
import { showIfLinked } from "~/ui/show-if-linked";
import { Loaded } from "~/ui/states";
import { toasts } from "~/ui/toasts";
import { isLow, scoreLabels, scores } from "../../check-ins/model";

const FIRST_SHOWN = 3;

type CheckIns = Output<typeof api.checkIns.list>;
type RecordProps = Pick<CheckIns, "placements"> & { clientId: string; onClose: () => void };

function RecordDialog({ clientId, placements, onClose }: RecordProps) {
  const form = useApiForm({
    values: { placementId: placements[0]?.id ?? "", score: "", comment: "" },
    draft: `check-in:${clientId}`,
    submit: (values) => api.checkIns.record({ ...values, clientId, score: Number(values.score) }),
    onSaved: toasts("Check-in recorded", onClose).onSuccess,
  });
  return (
    <FormDialog
      columns={2}
      title="Record a check-in"
      description="Use this for feedback that the client gave you directly. It counts toward the assistant’s rating."
      label="Record check-in"
      form={form}
      onClose={onClose}
    >
      <Field label="Assistant" error={form.errorOf("placementId")}>
        <Select {...form.register("placementId")}>
          {placements.map(({ id, assistantName }) => (
            <option key={id} value={id}>
              {assistantName}
            </option>
          ))}
        </Select>
      </Field>
      <Field label="Rating" error={form.errorOf("score")}>
        <Select {...form.register("score")}>
          <option value="">Choose</option>
          {scores.toReversed().map((score) => (
            <option key={score} value={score}>
              {score} · {scoreLabels[score]}
            </option>
          ))}
        </Select>
      </Field>
      <Field
        label="Client’s comment (optional)"
        className="col-span-full"
        error={form.errorOf("comment")}
      >
        <Textarea rows={3} {...form.register("comment")} />
      </Field>
    </FormDialog>
  );
}

const needsFollowUp = ({ score, followedUpAt }: CheckIns["items"][number]) =>
  score !== null && isLow(score) && !followedUpAt;

function CheckInRow({ checkIn }: { checkIn: CheckIns["items"][number] }) {
  const { id, assistantName, score, comment, followedUpAt } = checkIn;
  const followUp = useMutation(
    orpc.checkIns.markFollowedUp.mutationOptions(toasts("Marked as followed up")),
  );
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_auto] items-start gap-x-2 gap-y-1 wrap-anywhere">
      <span className="*:block">
        <b>{assistantName}</b>
        <small>
          <LocalDate at={checkIn.ratedAt ?? checkIn.askedAt} />
          {checkIn.isRecorded && " · recorded by an admin"}
          {followedUpAt && " · followed up"}
        </small>
      </span>
      {score === null ? (
        <Badge>{checkIn.isOpen ? "Asked" : "No answer"}</Badge>
      ) : (
        <Badge tone={isLow(score) ? "danger" : "success"}>{score} of 5</Badge>
      )}
      {comment && <p className="col-span-full whitespace-pre-line text-ink-soft">“{comment}”</p>}
      {needsFollowUp(checkIn) && (
        <Button
          className="col-span-full justify-self-start"
          disabled={followUp.isPending}
          onClick={() => followUp.mutate({ id })}
        >
          Mark as followed up
        </Button>
      )}
    </li>
  );
}

function CheckInList({ items, nextOn }: CheckIns) {
  const [showsAll, setShowsAll] = useState(false);
  const shown = items.filter((one, place) => showsAll || place < FIRST_SHOWN || needsFollowUp(one));
  return (
    <PanelBody className="grid gap-3">
      <ul className="grid gap-3 empty:hidden">
        {shown.map((checkIn) => (
          <CheckInRow key={checkIn.id} checkIn={checkIn} />
        ))}
      </ul>
      {shown.length < items.length && (
        <button
          type="button"
          className="link justify-self-start py-1"
          onClick={() => setShowsAll(true)}
        >
          Show older
        </button>
      )}
      <p className="text-ink-muted">
        {nextOn
          ? `The next check-in is on ${formatCalendarDate(nextOn)}.`
          : "During a placement, the client gets a check-in on day 7, day 30 and then monthly."}
      </p>
    </PanelBody>
  );
}

export function ClientCheckIns({ clientId }: { clientId: string }) {
  const query = useQuery(orpc.checkIns.list.queryOptions({ input: { clientId } }));
  const [isRecording, setRecording] = useState(false);
  const placements = query.data?.placements ?? [];
  // Until the client has had an assistant there is nothing to read or record.
  if (query.isPending || (query.data?.items.length === 0 && placements.length === 0)) return null;

  return (
    <Panel ref={showIfLinked} id="check-ins" aria-label="Check-ins">
      <PanelHeader title="Check-ins">
        {placements.length > 0 && (
          <button type="button" className="link py-1" onClick={() => setRecording(true)}>
            Record a check-in
          </button>
        )}
      </PanelHeader>
      <Loaded query={query} what="the check-ins">
        {(checkIns) => <CheckInList {...checkIns} />}
      </Loaded>
      {isRecording && (
        <RecordDialog {...{ clientId, placements }} onClose={() => setRecording(false)} />
      )}
    </Panel>
  );
}
