import { useState } from "react";
import { readDraft, writeDraft } from "~/ui/drafts";
import { useHydrated } from "~/ui/hooks/use-hydrated";
import { useWriter } from "../send-queue/writer";

/** Chosen files cannot go in a tab's storage. They last through a visit to another page. */
const pickedFiles = new Map<string, File[]>();

/** What is being written in a box. Its component needs a key that changes with the name. */
export function useDraft<Typed extends object>(name: string, empty: Typed) {
  type Draft = Typed & { files: File[] };
  const key = `work.${useWriter().personId}.${name}`;
  const isHydrated = useHydrated();
  const [latest, setLatest] = useState<Draft>();
  const stored = (): Draft => ({
    ...empty,
    ...(readDraft(key) as Typed | null),
    files: pickedFiles.get(key) ?? [],
  });
  const draft = latest ?? (isHydrated ? stored() : { ...empty, files: [] });

  function change(changes: Partial<Draft> | ((draft: Draft) => Partial<Draft>)) {
    const before = stored();
    const after = { ...before, ...(typeof changes === "function" ? changes(before) : changes) };
    const { files, ...typed } = after;
    writeDraft(key, JSON.stringify(typed) === JSON.stringify(empty) ? null : typed);
    pickedFiles.set(key, files);
    setLatest(after);
  }
  return [draft, change] as const;
}

/** Puts more text after what is already in a box. */
export const joinTexts = (typed: string, more: string) =>
  [typed.trimEnd(), more].filter(Boolean).join("\n\n");
