import { useState } from "react";
import { readDraft, writeDraft } from "~/ui/drafts";

/** State that survives a reload and an idle sign-out. Null is no draft. */
export function useDraft<Draft>(name: string) {
  const [draft, setDraft] = useState(() => readDraft(name) as Draft | null);
  function keep(next: Draft | null) {
    writeDraft(name, next);
    setDraft(next);
  }
  return [draft, keep] as const;
}
