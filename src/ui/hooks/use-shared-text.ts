import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type SyntheticEvent, useState } from "react";
import { errorCode, errorMessage, fieldProblems } from "~/platform/api/client";
import type { TextEdit } from "~/platform/shared-text";
import { combineTexts } from "../combine-texts";
import { readDraft, writeDraft } from "../drafts";

export type SharedTextOptions = {
  saved: string;
  /** Keeps unsaved text under this name. */
  draft: string;
  submit: (edit: TextEdit) => Promise<unknown>;
  onSaved: () => void;
  /** Not called for a conflict, which the editor shows instead. */
  onFailed?: () => void;
};

/** Edits a text that several people share, and notices when someone else saves it first. */
export function useSharedText({ saved, draft, submit, onSaved, onFailed }: SharedTextOptions) {
  const queryClient = useQueryClient();
  const storedEdit = () => readDraft(draft) as TextEdit | null;
  const [edit, setEdit] = useState(storedEdit);
  const [isRestored, setIsRestored] = useState(edit !== null);
  function keep(next: TextEdit | null) {
    if (!next) setIsRestored(false);
    writeDraft(draft, next);
    setEdit(next);
  }

  const save = useMutation({
    mutationFn: (sent: TextEdit) => submit(sent),
    onSuccess(_, sent) {
      // Anything typed during the save stays, as an edit of the trimmed text that was stored.
      const typed = storedEdit()?.text ?? sent.text;
      keep(typed === sent.text ? null : { text: typed, basedOn: sent.text.trim() });
      setIsRestored(false);
      onSaved();
    },
    onError: (error) =>
      errorCode(error) === "CONFLICT" ? queryClient.invalidateQueries() : onFailed?.(),
  });

  const { text, basedOn } = edit ?? { text: saved, basedOn: saved };
  const hasConflict = !save.isPending && basedOn !== saved && text.trim() !== saved;
  const [textProblem] = Object.values(fieldProblems(save.error));
  const hasFailed = save.isError && !textProblem && errorCode(save.error) !== "CONFLICT";

  function send() {
    if (!save.isPending) save.mutate({ text, basedOn: saved });
  }

  return {
    text,
    textProblem,
    hasConflict,
    isDirty: text !== saved,
    isRestored: isRestored && text !== saved,
    isSaving: save.isPending,
    problem: hasFailed ? errorMessage(save.error) : undefined,
    setText: (next: string) =>
      keep(next === saved && !save.isPending ? null : { text: next, basedOn }),
    keepBoth: () => keep({ text: combineTexts(saved, text, basedOn), basedOn: saved }),
    discard: () => keep(null),
    replaceTheirs: send,
    // A conflict has buttons of its own, so that pressing Save twice cannot overwrite a colleague.
    onSubmit: (event: SyntheticEvent) => {
      event.preventDefault();
      if (!hasConflict) send();
    },
  };
}
