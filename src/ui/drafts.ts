// Unsaved text, kept for the life of the tab: through a reload, another page, or an idle sign-out.

const PREFIX = "alongside.draft.";
const OWNER_KEY = "alongside.draft-owner";

export function readDraft(name: string): unknown {
  return JSON.parse(sessionStorage.getItem(PREFIX + name) ?? "null");
}

/** Null removes it. */
export function writeDraft(name: string, draft: unknown): void {
  if (draft === null) sessionStorage.removeItem(PREFIX + name);
  else sessionStorage.setItem(PREFIX + name, JSON.stringify(draft));
}

export function dropDrafts(startOfName: string): void {
  for (const key of Object.keys(sessionStorage)) {
    if (key.startsWith(PREFIX + startOfName)) sessionStorage.removeItem(key);
  }
}

/** A draft that is already under the new name stays as it is. */
export function moveDrafts(startOfName: string, newStart: string): void {
  for (const key of Object.keys(sessionStorage)) {
    if (!key.startsWith(PREFIX + startOfName)) continue;
    const name = key.slice(PREFIX.length);
    const newName = newStart + name.slice(startOfName.length);
    writeDraft(newName, readDraft(newName) ?? readDraft(name));
    writeDraft(name, null);
  }
}

/** Drops the drafts of whoever used this tab before, unless that was the same person. */
export function keepDraftsOf(userId: string): void {
  if (sessionStorage.getItem(OWNER_KEY) === userId) return;
  dropDrafts("");
  sessionStorage.setItem(OWNER_KEY, userId);
}
