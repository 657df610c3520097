import { readStored, store } from "./tab-storage";

const STORAGE_KEY = "alongside.booking";

/** It is kept in the tab alone, so the next person at a shared computer does not see the call. */
export function rememberBooking(ref: string): void {
  store(STORAGE_KEY, { ref });
}

export function readLastBooking(): string | null {
  const ref = readStored(STORAGE_KEY)?.ref;
  return typeof ref === "string" ? ref : null;
}
