import { Button } from "~/ui/button";
import { Field, Input } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { CHURN_REASON_MAX_LENGTH, commonChurnReasons } from "../../model";

type ChurnDialogProps = {
  /** The client's name, or "3 clients". */
  who: string;
  reason?: string | null;
  confirmLabel?: string;
  onConfirm: (reason: string) => Promise<unknown>;
  onClose: () => void;
};

/** It stays open if `onConfirm` fails, so the reason need not be typed again. */
export function ChurnDialog(props: ChurnDialogProps) {
  const { who, confirmLabel = "Move to Churned", onConfirm, onClose } = props;
  const form = useApiForm({
    values: { reason: props.reason ?? "" },
    submit: ({ reason }) => onConfirm(reason).then(onClose),
  });
  const reason = form.watch("reason");

  return (
    <FormDialog title={`Why did ${who} leave?`} form={form} label={confirmLabel} onClose={onClose}>
      <Field label="Reason" hint="Write your own or pick one. Leave it blank if you don’t know.">
        <Input maxLength={CHURN_REASON_MAX_LENGTH} {...form.register("reason")} />
      </Field>
      <div className="flex flex-wrap gap-2 border-b pb-4">
        {commonChurnReasons.map((common) => (
          <Button
            key={common}
            aria-pressed={reason === common}
            className="aria-pressed:border-ink"
            onClick={() => form.setValue("reason", common, { shouldDirty: true })}
          >
            {common}
          </Button>
        ))}
      </div>
    </FormDialog>
  );
}
