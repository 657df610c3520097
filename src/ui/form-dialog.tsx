import clsx from "clsx";
import type { ComponentProps, KeyboardEvent, ReactNode, SyntheticEvent } from "react";
import { Button } from "./button";
import { Dialog } from "./dialog";
import { FormFooter } from "./form-footer";

const gridOf = { 1: "", 2: "sm:grid-cols-2", 3: "sm:grid-cols-3" };

type FormDialogProps = ComponentProps<typeof Dialog> &
  Pick<ComponentProps<typeof FormFooter>, "variant" | "canSubmit"> & {
    form: Omit<ComponentProps<typeof FormFooter>["form"], "isDirty"> & {
      onSubmit: (event: SyntheticEvent) => void;
      discard: () => void;
    };
    /** Of the submit button. */
    label: string;
    busyLabel?: string;
    /** For where "Cancel" would be misread, as beside "Cancel call". */
    cancelLabel?: string;
    /** A phone always has one. A field takes a whole row with `col-span-full`. */
    columns?: keyof typeof gridOf;
    /** Other buttons. */
    actions?: ReactNode;
  };

/** Enter submits from a field, but not if it is still held from opening the dialog or meant to tick a box. */
function ignoreStrayEnter(event: KeyboardEvent) {
  const field = event.target as Element;
  if (event.key !== "Enter" || field.matches("textarea")) return;
  if (event.repeat || field.matches("[type=radio], [type=checkbox]")) event.preventDefault();
}

/** A dialog around one form. Closing it keeps the form's draft, and only Cancel throws that away. */
export function FormDialog({
  form,
  label,
  busyLabel,
  variant,
  canSubmit,
  cancelLabel = "Cancel",
  columns = 1,
  actions,
  children,
  ...dialog
}: FormDialogProps) {
  function cancel() {
    form.discard();
    dialog.onClose();
  }

  return (
    <Dialog {...dialog}>
      <form
        noValidate
        className={clsx("grid grid-cols-1 gap-3", gridOf[columns])}
        onKeyDown={ignoreStrayEnter}
        onSubmit={form.onSubmit}
      >
        {children}
        <FormFooter
          form={{ ...form, isDirty: false }}
          {...{ label, busyLabel, variant, canSubmit }}
        >
          {actions}
          <Button onClick={cancel}>{cancelLabel}</Button>
        </FormFooter>
      </form>
    </Dialog>
  );
}
