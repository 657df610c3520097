import { useState } from "react";
import { api } from "~/platform/api/client";
import { Button } from "~/ui/button";
import { Checkbox, FieldError } from "~/ui/field";
import { FormDialog } from "~/ui/form-dialog";
import { useApiForm } from "~/ui/hooks/use-api-form";
import { toasts } from "~/ui/toasts";
import { chosenIds, copyFormValues, copyNote } from "../../model";
import type { ToolList } from "../../schemas";

type CopyProps = { clientId: string; newcomer: ToolList["newcomers"][number] };

function CopyDialog({ clientId, newcomer, onClose }: CopyProps & { onClose: () => void }) {
  const form = useApiForm({
    values: copyFormValues(newcomer.grants),
    submit: (values) =>
      api.toolAccess.copy({ clientId, assistantId: newcomer.id, ids: chosenIds(values) }),
    onSaved: toasts("List copied", onClose).onSuccess,
  });
  return (
    <FormDialog
      title={`Copy the list for ${newcomer.name}`}
      description={copyNote(newcomer.name)}
      label="Copy these tools"
      form={form}
      onClose={onClose}
    >
      <div className="wrap-anywhere">
        {newcomer.grants.map(({ id, tool }) => (
          <Checkbox key={id} label={tool} value={id} {...form.register("ids")} />
        ))}
      </div>
      {form.errorOf("ids") && <FieldError>{form.errorOf("ids")}</FieldError>}
    </FormDialog>
  );
}

export function CopyOffer(props: CopyProps) {
  const [isOpen, setOpen] = useState(false);
  const { name } = props.newcomer;
  return (
    <div className="flex flex-wrap items-center justify-between gap-2 border-t px-4 py-2.5">
      <p className="min-w-0 wrap-anywhere">No tools are listed for {name} yet.</p>
      <Button aria-label={`Copy the list for ${name}`} onClick={() => setOpen(true)}>
        Copy the list
      </Button>
      {isOpen && <CopyDialog {...props} onClose={() => setOpen(false)} />}
    </div>
  );
}
