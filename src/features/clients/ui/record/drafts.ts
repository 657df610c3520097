import { dropDrafts } from "~/ui/drafts";

type Form = "details" | "note" | "admin-notes" | "follow-up" | "offer" | "renewal";

export const draftName = (clientId: string, form: Form) => `client.${clientId}.${form}`;

export function forgetDrafts(clientId: string): void {
  dropDrafts(`client.${clientId}.`);
}
