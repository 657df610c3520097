import { joinTexts, useDraft } from "../controls/use-draft";

const EMPTY = { text: "" };

/** A message and a private note each have a draft of their own, so neither can turn into the other. */
export function useComposer(threadId: string) {
  const [mode, setMode] = useDraft(`${threadId}.mode`, { isPrivate: false });
  const [message, changeMessage] = useDraft(`${threadId}.message`, EMPTY);
  const [note, changeNote] = useDraft(`${threadId}.note`, EMPTY);
  return {
    wantsPrivate: mode.isPrivate,
    setPrivate: (isPrivate: boolean) => setMode({ isPrivate }),
    drafts: { message, note },
    changes: { message: changeMessage, note: changeNote },
    /** Puts something that was not sent back in its box, after whatever is there. */
    restore({ text, isPrivate }: { text: string; isPrivate: boolean }, files: File[]) {
      (isPrivate ? changeNote : changeMessage)((draft) => ({
        text: joinTexts(draft.text, text),
        files: [...draft.files, ...files],
      }));
      setMode({ isPrivate });
    },
  };
}

export type ComposerState = ReturnType<typeof useComposer>;
