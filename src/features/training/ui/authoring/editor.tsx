import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, type SyntheticEvent, useEffect, useRef, useState } from "react";
import { toast } from "sonner";
import { errorCode, errorMessage, fieldProblems } from "~/platform/api/client";
import { Button } from "~/ui/button";
import { ConfirmDialog } from "~/ui/dialog";
import { FormFooter } from "~/ui/form-footer";
import { Notice } from "~/ui/notice";
import { useDraft } from "../course/use-draft";

type EditorOptions<Value, Result> = {
  /** The name of the draft. */
  name: string;
  saved: Value;
  version: number;
  save: (value: Value, version: number) => Promise<Result>;
  onSaved?: (result: Result) => void;
};

/** Edits a whole document. The draft knows which version it began from, so a colleague's save shows. */
export function useEditor<Value, Result>(options: EditorOptions<Value, Result>) {
  const { name, saved, version, save, onSaved } = options;
  const queryClient = useQueryClient();
  const [draft, setDraft] = useDraft<{ value: Value; version: number }>(name);
  const value = draft?.value ?? saved;

  const mutation = useMutation({
    mutationFn: (fromVersion: number) => save(value, fromVersion),
    onSuccess(result) {
      setDraft(null);
      toast.success("Saved");
      onSaved?.(result);
    },
    onError: (error) => errorCode(error) === "CONFLICT" && queryClient.invalidateQueries(),
  });
  const problems = fieldProblems(mutation.error);
  const hasFieldProblems = Object.keys(problems).length > 0;

  return {
    value,
    problems,
    isDirty: draft !== null,
    isSaving: mutation.isPending,
    isBehind: draft !== null && draft.version !== version && !mutation.isPending,
    error: mutation.error,
    problem: mutation.error && !hasFieldProblems ? errorMessage(mutation.error) : undefined,
    /** For when items have moved, and the problems would show beside the wrong ones. */
    forgetProblems: mutation.reset,
    change(change: Partial<Value>) {
      const next = { ...value, ...change };
      const isAsSaved = JSON.stringify(next) === JSON.stringify(saved);
      setDraft(isAsSaved ? null : { value: next, version: draft?.version ?? version });
    },
    save: () => mutation.mutate(draft?.version ?? version),
    overwrite: () => mutation.mutate(version),
    discard() {
      setDraft(null);
      mutation.reset();
    },
  };
}

type EditorFormProps = {
  editor: Omit<ReturnType<typeof useEditor>, "change" | "value">;
  label: string;
  /** What is saved now, shown beside the draft when a colleague has changed it. */
  savedText: string;
  children: ReactNode;
};

export function EditorForm({ editor, label, savedText, children }: EditorFormProps) {
  const [isDiscarding, setIsDiscarding] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (!editor.error) return;
    const problem = form.current?.querySelector<HTMLElement>("[aria-invalid], [role=alert]");
    problem?.scrollIntoView({ block: "center" });
    problem?.focus();
  }, [editor.error]);

  function onSubmit(event: SyntheticEvent) {
    event.preventDefault();
    if (!editor.isSaving) editor.save();
  }

  return (
    <form ref={form} noValidate onSubmit={onSubmit} className="grid grid-cols-1 gap-4">
      {/* Saving ends the draft, so nothing may be typed into it meanwhile. */}
      <fieldset disabled={editor.isSaving} className="grid min-w-0 grid-cols-1 gap-4">
        {children}
      </fieldset>
      {editor.isBehind && (
        <Notice tone="warning">
          Someone else saved this while you were writing. Your version is above. This is their
          version:
          <p className="my-2 rounded-md bg-surface p-3 font-normal whitespace-pre-wrap text-ink">
            {savedText}
          </p>
          <Button className="text-ink" onClick={editor.overwrite}>
            Replace theirs with mine
          </Button>
        </Notice>
      )}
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
