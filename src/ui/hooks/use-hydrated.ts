import { useSyncExternalStore } from "react";

const subscribe = () => () => undefined;

/** False on the server and until the page's JavaScript has taken over. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  );
}
