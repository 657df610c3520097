import { writeDraft } from "~/ui/drafts";

const forms = ["details", "note", "internal-notes", "follow-up"] as const;

export const draftName = (clientId: string, form: (typeof forms)[number]) =>
  `client.${clientId}.${form}`;

export function forgetDrafts(clientId: string): void {
  for (const form of forms) writeDraft(draftName(clientId, form), null);
}
