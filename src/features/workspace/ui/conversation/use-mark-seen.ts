import { useMutation } from "@tanstack/react-query";
import { useEffect, useSyncExternalStore } from "react";
import { isRefusal } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import type { SideName } from "../../files/model";

function onVisibilityChange(listener: () => void) {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

/** Tells the server once that the thread has been read up to that entry, when the tab is visible. */
export function useMarkSeen(side: SideName, threadId: string, id: string | undefined): void {
  const isVisible = useSyncExternalStore(
    onVisibilityChange,
    () => !document.hidden,
    () => false,
  );
  const { mutate } = useMutation(
    orpc[side].threads.markSeen.mutationOptions({
      // With no signal it waits for the connection.
      networkMode: "online",
      retry: (failures, error) => failures < 3 && !isRefusal(error),
    }),
  );
  useEffect(() => {
    if (id && isVisible) mutate({ threadId, id });
  }, [id, isVisible, mutate, threadId]);
}
