import { type ReactNode, type SyntheticEvent, useEffect, useRef } from "react";
import type { Conflict } from "~/ui/hooks/use-edit-tracking";
import { Button } from "../controls/button";
import { Conflicts } from "../controls/conflicts";
import { Problem } from "../controls/field";

type EditFormProps = {
  title: string;
  lead?: string;
  saveLabel: string;
  form: {
    isSaving: boolean;
    isRestored: boolean;
    problem?: string;
    conflicts: Conflict[];
    onSubmit: (event: SyntheticEvent) => void;
    discard: () => unknown;
  };
  onClose: () => void;
  /** The fields. */
  children: ReactNode;
};

/** A form that opens in place. It takes the focus, and gives it back when it closes. */
export function EditForm({ title, lead, saveLabel, form, onClose, children }: EditFormProps) {
  const element = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    element.current?.querySelector<HTMLElement>("input, select")?.focus();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  function cancel() {
    form.discard();
    onClose();
  }
  return (
    <form ref={element} noValidate className="ws-form" aria-label={title} onSubmit={form.onSubmit}>
      <p>
        <b>{title}</b>
      </p>
      {lead && <p className="ws-hint">{lead}</p>}
      {form.isRestored && <p className="ws-note">We restored your unsaved changes.</p>}
      <div className="ws-fields">{children}</div>
      <Conflicts conflicts={form.conflicts} />
      <Problem>{form.problem}</Problem>
      <div className="ws-buttons">
        <Button type="submit" look="solid" isBusy={form.isSaving}>
          {form.isSaving ? "Saving…" : saveLabel}
        </Button>
        <Button look="quiet" onClick={cancel}>
          Cancel
        </Button>
      </div>
    </form>
  );
}
