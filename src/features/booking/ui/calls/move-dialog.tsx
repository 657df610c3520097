import { useState } from "react";
import { toast } from "sonner";
import { api } from "~/platform/api/client";
import { formatDateTime } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { Dialog } from "~/ui/dialog";
import { FormFooter } from "~/ui/form-footer";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { callNoun } from "../../model";
import type { CallSummary } from "./call-status";
import { TimeFields, toInstant, toLocalStart } from "./time-fields";

type MoveDialogProps = { call: CallSummary; to?: Date; onClose: () => void };

/** A drag ends here too, because a slip of the hand must not mail the guest. */
export function MoveDialog({ call, to = call.startsAt, onClose }: MoveDialogProps) {
  const [when, setWhen] = useState(() => toLocalStart(to));
  const form = useApiForm({
    values: { start: "" },
    submit: () =>
      api.booking.calls.move({ id: call.id, start: toInstant(when)?.toISOString() ?? "" }),
    onSaved({ startsAt }) {
      toast.success(`The call is on ${formatDateTime(startsAt, viewerZone())}`);
      onClose();
    },
  });
  const error = form.errorOf("start");

  return (
    <Dialog
      title={`Move the ${callNoun(call.kind)} with ${call.guestName}`}
      description={`It is on ${formatDateTime(call.startsAt, viewerZone())}. She gets the updated invitation.`}
      onClose={onClose}
    >
      <form noValidate onSubmit={form.onSubmit} className="grid grid-cols-1 gap-4">
        <TimeFields
          hostId={call.hostId}
          movingId={call.id}
          guestTimeZone={call.guestTimeZone}
          value={when}
          error={error && (toInstant(when) ? error : "Choose a date and a time")}
          onChange={setWhen}
        />
        <FormFooter form={form} label="Move and tell her" busyLabel="Moving…" />
      </form>
    </Dialog>
  );
}
