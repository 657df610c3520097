import type { ComponentProps, ReactNode, SyntheticEvent } from "react";
import { Button } from "~/ui/button";
import { Dialog } from "~/ui/dialog";
import { FormFooter } from "~/ui/form-footer";

type FormDialogProps = ComponentProps<typeof Dialog> & {
  form: { isSaving: boolean; problem?: string; onSubmit: (event: SyntheticEvent) => void };
  label: string;
  children: ReactNode;
};

export function FormDialog({ form, label, children, ...dialog }: FormDialogProps) {
  return (
    <Dialog {...dialog}>
      <form noValidate className="grid gap-3 sm:grid-cols-2" onSubmit={form.onSubmit}>
        {children}
        <FormFooter form={{ ...form, isDirty: false }} label={label}>
          <Button onClick={dialog.onClose}>Cancel</Button>
        </FormFooter>
      </form>
    </Dialog>
  );
}
