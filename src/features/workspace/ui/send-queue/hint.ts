// Whether a person has anything unsent, where a page can look without loading the queue's code.
import { useSyncExternalStore } from "react";

const keyOf = (personId: string) => `alongside.has-unsent.${personId}`;

export function leaveHint(personId: string, hasUnsent: boolean): void {
  try {
    if (hasUnsent) localStorage.setItem(keyOf(personId), "true");
    else localStorage.removeItem(keyOf(personId));
  } catch {
    // Without it, the next page that has a box to write in still sends what is there.
  }
}

function onOtherTabsChange(listener: () => void) {
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

export function useHint(personId: string): boolean {
  const read = () => localStorage.getItem(keyOf(personId)) !== null;
  return useSyncExternalStore(onOtherTabsChange, read, () => false);
}
