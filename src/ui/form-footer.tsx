import type { ReactNode } from "react";
import { Button } from "./button";
import { EditConflicts } from "./edit-conflicts";
import type { Conflict } from "./hooks/use-edit-tracking";
import { Notice } from "./notice";

type FormFooterProps = {
  form: {
    isSaving: boolean;
    isDirty: boolean;
    problem?: string;
    isRestored?: boolean;
    discard?: () => void;
    conflicts?: Conflict[];
  };
  label: string;
  busyLabel?: string;
  /** "danger" for a step that destroys something. */
  variant?: "primary" | "danger";
  /** False disables the submit button. */
  canSubmit?: boolean;
  /** Other buttons. */
  children?: ReactNode;
};

export function FormFooter({
  form,
  label,
  busyLabel = "Saving…",
  variant = "primary",
  canSubmit = true,
  children,
}: FormFooterProps) {
  return (
    <div className="col-span-full grid gap-3">
      {form.isRestored && (
        <Notice tone="info">
          We restored your unsaved changes.{" "}
          <button type="button" className="underline" onClick={form.discard}>
            Discard them
          </button>
        </Notice>
      )}
      <EditConflicts conflicts={form.conflicts ?? []} />
      {form.problem && <Notice tone="danger">{form.problem}</Notice>}
      <div className="flex flex-wrap items-center gap-2">
        <Button
          type="submit"
          variant={variant}
          disabled={form.isSaving || !canSubmit}
          className="max-md:flex-1"
        >
          {form.isSaving ? busyLabel : label}
        </Button>
        {children}
        {form.isDirty && !form.isSaving && <small className="ml-1">Unsaved changes</small>}
      </div>
    </div>
  );
}
