import { type ComponentProps, type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { FormFooter } from "~/ui/form-footer";
import type { ApiForm } from "~/ui/hooks/use-api-form";

type EditorFormProps = {
  editor: ComponentProps<typeof FormFooter>["form"] &
    Pick<ApiForm, "failure" | "discard" | "onSubmit">;
  label: string;
  children: ReactNode;
};

/** A long form: it scrolls to the first problem, and asks before it discards. */
export function EditorForm({ editor, label, children }: EditorFormProps) {
  const [isDiscarding, setIsDiscarding] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (!editor.failure) return;
    const problem = form.current?.querySelector<HTMLElement>("[aria-invalid], [role=alert]");
    problem?.scrollIntoView({ block: "center" });
    problem?.focus();
  }, [editor.failure]);

  return (
    <form ref={form} noValidate onSubmit={editor.onSubmit} className="grid grid-cols-1 gap-4">
      {/* A new lesson's editor closes once it is saved, so nothing may be typed meanwhile. */}
      <fieldset disabled={editor.isSaving} className="grid min-w-0 grid-cols-1 gap-4">
        {children}
      </fieldset>
      <FormFooter form={editor} label={label}>
        {editor.isDirty && <Button onClick={() => setIsDiscarding(true)}>Discard changes</Button>}
      </FormFooter>
      {isDiscarding && (
        <ConfirmDialog
          title="Discard your unsaved changes?"
          confirmLabel="Discard"
          isBusy={false}
          onConfirm={() => {
            editor.discard();
            setIsDiscarding(false);
          }}
          onClose={() => setIsDiscarding(false)}
        />
      )}
    </form>
  );
}
