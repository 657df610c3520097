import type { TextEdit } from "~/platform/shared-text";
import { dropDrafts, moveDrafts, readDraft, writeDraft } from "~/ui/drafts";

type Form = "details" | "note" | "admin-notes" | "follow-up" | "offer" | "renewal";

export const draftName = (clientId: string, form: Form) => `client.${clientId}.${form}`;

export function forgetDrafts(clientId: string): void {
  dropDrafts(`client.${clientId}.`);
}

/** After a merge, what was being typed about the duplicate continues on the record that remains. */
export function carryDraftsOver(fromId: string, into: { id: string; internalNotes: string }): void {
  const [from, to] = [draftName(fromId, "admin-notes"), draftName(into.id, "admin-notes")];
  const typed = readDraft(from) as TextEdit | null;
  if (typed) {
    // The merge has joined the two records' notes, so the edit is made again within the joined text.
    const saved = into.internalNotes;
    const { text, basedOn } = (readDraft(to) as TextEdit | null) ?? { text: saved, basedOn: saved };
    const at = typed.basedOn ? text.lastIndexOf(typed.basedOn) : -1;
    const joined =
      at === -1
        ? `${text}\n\n${typed.text}`.trim()
        : text.slice(0, at) + typed.text + text.slice(at + typed.basedOn.length);
    writeDraft(to, { text: joined, basedOn });
    writeDraft(from, null);
  }
  moveDrafts(`client.${fromId}.`, `client.${into.id}.`);
}
