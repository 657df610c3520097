import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { toast } from "sonner";
import { api, errorCode, errorMessage, fieldProblems, type Output } from "~/platform/api/client";
import type { FieldProblems } from "~/platform/errors";
import { readDraft, writeDraft } from "~/ui/drafts";
import type { DocumentKey } from "../../content/originals";
import { changeAt, type Clash, isSame, mergeEdits, type Path } from "../../editing/edits";
import { fieldLabel } from "./field-labels";

export type SavedDocument = Output<typeof api.site.getDocument>;

/** The unsaved content, with the saved version that it started from. */
type Draft = { version: number; base: unknown; content: unknown };

const rebased = (saved: SavedDocument, content: unknown): Draft => ({
  version: saved.version,
  base: saved.content,
  content,
});

export function useDocumentDraft(key: DocumentKey, saved: SavedDocument) {
  const draftName = `site.${key}`;
  const [draft, setDraft] = useState(() => readDraft(draftName) as Draft | null);
  const [problems, setProblems] = useState<FieldProblems>({});
  const [clashes, setClashes] = useState<Clash[] | null>(null);
  const isDirty = draft !== null && !isSame(draft.content, draft.base);
  const current = isDirty ? draft : rebased(saved, saved.content);

  useEffect(() => writeDraft(draftName, isDirty ? draft : null), [draftName, draft, isDirty]);

  /** Moves the draft onto a newer saved version, keeping the edits made after `since`. */
  function catchUp(newer: SavedDocument, since: unknown) {
    setDraft(
      (latest) => latest && rebased(newer, mergeEdits(since, latest.content, newer.content).merged),
    );
  }

  const save = useMutation({
    mutationFn: async (sent: Draft) => {
      try {
        return await api.site.saveDocument({ key, version: sent.version, content: sent.content });
      } catch (error) {
        if (errorCode(error) !== "CONFLICT") throw error;
        const theirs = await api.site.getDocument({ key });
        setClashes(mergeEdits(sent.base, sent.content, theirs.content).clashes);
        catchUp(theirs, sent.base);
        return null;
      }
    },
    onMutate: () => {
      setProblems({});
      setClashes(null);
    },
    onSuccess: (result, sent) => {
      if (!result) return;
      catchUp(result, sent.content);
      toast.success("Saved. Your changes are live on the website.");
    },
    onError: (error) => setProblems(fieldProblems(error)),
  });

  const hasFieldProblems = Object.keys(fieldProblems(save.error)).length > 0;
  return {
    content: current.content,
    labelOf: (path: Path) => fieldLabel(key, path),
    isDirty,
    isSaving: save.isPending,
    problems,
    clashes,
    problem: save.error
      ? hasFieldProblems
        ? "Nothing was saved. Correct the marked fields."
        : errorMessage(save.error)
      : undefined,
    save: () => save.mutate(current),
    change: (path: Path, change: (value: unknown) => unknown) => {
      setDraft((latest) => {
        const from =
          latest && !isSame(latest.content, latest.base) ? latest : rebased(saved, saved.content);
        return { ...from, content: changeAt(from.content, path, change) };
      });
      // A moved or removed entry would leave its problem beside the wrong field.
      const changed = `${path.join(".")}.`;
      setProblems((all) =>
        Object.fromEntries(Object.entries(all).filter(([at]) => !`${at}.`.startsWith(changed))),
      );
    },
    /** Returns the way to undo it. */
    discard: () => {
      setDraft(null);
      setProblems({});
      setClashes(null);
      save.reset();
      return () => setDraft(draft);
    },
  };
}
