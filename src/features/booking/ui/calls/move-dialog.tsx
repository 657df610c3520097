import { useState } from "react";
import { toast } from "sonner";
import { api } from "~/platform/api/client";
import { formatDateTime } from "~/platform/time/format";
import { viewerZone } from "~/platform/time/zones";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { callNoun } from "../../model";
import type { CallSummary } from "./call-status";
import { TimeFields, toInstant, toLocalStart } from "./time-fields";

type MoveDialogProps = { call: CallSummary; to?: Date; onClose: () => void };

/** A drag ends here too, because an accidental drag must not email the client. */
export function MoveDialog({ call, to = call.startsAt, onClose }: MoveDialogProps) {
  const [when, setWhen] = useState(() => toLocalStart(to));
  const form = useApiForm({
    values: { start: "" },
    submit: () =>
      api.booking.calls.move({ id: call.id, start: toInstant(when)?.toISOString() ?? "" }),
    onSaved({ startsAt }) {
      toast.success(`Call moved to ${formatDateTime(startsAt, viewerZone())}`);
      onClose();
    },
  });
  const error = form.errorOf("start");

  return (
    <FormDialog
      title={`Move the ${callNoun(call.kind)} with ${call.guestName}`}
      description={`Currently ${formatDateTime(call.startsAt, viewerZone())}. The client gets an updated invitation.`}
      onClose={onClose}
      form={form}
      label="Move and notify"
      busyLabel="Moving…"
    >
      <TimeFields
        hostId={call.hostId}
        movingId={call.id}
        guestTimeZone={call.guestTimeZone}
        value={when}
        error={error && (toInstant(when) ? error : "Choose a date and a time")}
        onChange={setWhen}
      />
    </FormDialog>
  );
}
