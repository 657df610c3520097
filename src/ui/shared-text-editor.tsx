import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { errorCode, errorMessage, fieldProblems } from "~/platform/api/client";
import type { TextEdit } from "~/platform/shared-text";
import { Button } from "./button";
import { readDraft, writeDraft } from "./drafts";
import { Field, Textarea } from "./field";
import { FormFooter } from "./form-footer";
import { Notice } from "./notice";

type SharedTextEditorProps = {
  label: string;
  hint?: string;
  rows: number;
  saved: string;
  /** Keeps unsaved text under this name. */
  draft: string;
  submitLabel: string;
  submit: (edit: TextEdit) => Promise<unknown>;
  onSaved: () => void;
  onDiscard?: () => void;
};

/** A text that several people edit. When a colleague saves first, both versions are shown. */
export function SharedTextEditor(props: SharedTextEditorProps) {
  const { saved, draft, onDiscard } = props;
  const queryClient = useQueryClient();
  const [edit, setEdit] = useState(() => readDraft(draft) as TextEdit | null);
  function keep(next: TextEdit | null) {
    writeDraft(draft, next);
    setEdit(next);
  }

  const save = useMutation({
    mutationFn: props.submit,
    onSuccess() {
      keep(null);
      props.onSaved();
    },
    onError: (error) => errorCode(error) === "CONFLICT" && queryClient.invalidateQueries(),
  });
  const text = edit?.text ?? saved;
  const clashes = !save.isPending && edit !== null && edit.basedOn !== saved && text !== saved;
  const textProblem = fieldProblems(save.error).text;
  const hasFailed = save.isError && !textProblem && errorCode(save.error) !== "CONFLICT";

  function discard() {
    keep(null);
    onDiscard?.();
  }

  return (
    <form
      className="grid gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate({ text, basedOn: clashes ? saved : (edit?.basedOn ?? saved) });
      }}
    >
      {clashes && (
        <Notice tone="warning">
          Someone else saved this while you were writing. Their version:
          <p className="my-2 max-h-48 overflow-y-auto rounded-md bg-surface p-2.5 font-normal whitespace-pre-line text-ink">
            {saved || "(empty)"}
          </p>
          <Button
            className="text-ink"
            onClick={() => keep({ text: `${saved}\n\n${text}`, basedOn: saved })}
          >
            Keep both
          </Button>
        </Notice>
      )}
      <Field label={props.label} hint={props.hint} error={textProblem}>
        <Textarea
          rows={props.rows}
          value={text}
          readOnly={save.isPending}
          onChange={(event) => keep({ text: event.target.value, basedOn: edit?.basedOn ?? saved })}
        />
      </Field>
      <FormFooter
        form={{
          isSaving: save.isPending,
          isDirty: text !== saved,
          problem: hasFailed ? errorMessage(save.error) : undefined,
        }}
        label={clashes ? "Replace theirs with mine" : props.submitLabel}
      >
        {(clashes || onDiscard) && (
          <Button onClick={discard}>{text === saved ? "Cancel" : "Discard my changes"}</Button>
        )}
      </FormFooter>
    </form>
  );
}
