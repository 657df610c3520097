import { useState } from "react";
import { Button } from "~/ui/button";
import { Dialog } from "~/ui/dialog";
import { Field, Input } from "~/ui/field";
import { CHURN_REASON_MAX_LENGTH, commonChurnReasons } from "../../model";

type ChurnDialogProps = {
  /** Her name, or "3 clients". */
  who: string;
  reason?: string | null;
  confirmLabel?: string;
  onConfirm: (reason: string) => Promise<unknown>;
  onClose: () => void;
};

/** It stays open if `onConfirm` fails, so the reason need not be typed again. */
export function ChurnDialog(props: ChurnDialogProps) {
  const { who, confirmLabel = "Move to Churned", onConfirm, onClose } = props;
  const [reason, setReason] = useState(props.reason ?? "");
  const [isSaving, setSaving] = useState(false);

  return (
    <Dialog title={`Why did ${who} leave?`} onClose={onClose}>
      <form
        className="grid gap-4"
        onSubmit={(event) => {
          event.preventDefault();
          setSaving(true);
          onConfirm(reason).then(onClose, () => setSaving(false));
        }}
      >
        <Field label="Reason" hint="Write your own or pick one. Leave it blank if you don’t know.">
          <Input
            value={reason}
            maxLength={CHURN_REASON_MAX_LENGTH}
            onChange={(event) => setReason(event.target.value)}
          />
        </Field>
        <div className="flex flex-wrap gap-2">
          {commonChurnReasons.map((common) => (
            <Button
              key={common}
              aria-pressed={reason === common}
              className="aria-pressed:border-ink"
              onClick={() => setReason(common)}
            >
              {common}
            </Button>
          ))}
        </div>
        <div className="flex flex-wrap justify-end gap-2 border-t pt-4">
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={isSaving}>
            {confirmLabel}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
