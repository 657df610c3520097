import { useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { orpc } from "~/platform/api/queries";
import { SECOND_MS } from "~/platform/time/durations";

const LONGEST_WAIT_MS = 15 * SECOND_MS;
/** The server sends a heartbeat every 25 seconds, so this much silence is a dead connection. */
const SILENCE_MS = 60 * SECOND_MS;

/** Fetches again whatever is on screen when the server says that something changed. */
export function useLiveUpdates(): void {
  const queryClient = useQueryClient();

  useEffect(() => {
    let source: EventSource | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let failures = 0;
    let hasConnected = false;

    async function refresh(what: "bell" | "everything") {
      const bell = { queryKey: orpc.notifications.key() };
      // A first load that is still under way may have missed the change, so it starts over.
      await queryClient.cancelQueries(bell);
      await queryClient.invalidateQueries(what === "bell" ? bell : {});
    }

    function disconnect() {
      source?.close();
      clearTimeout(timer);
    }

    function reconnectIn(ms: number) {
      clearTimeout(timer);
      timer = setTimeout(connect, ms);
    }

    function connect() {
      disconnect();
      // A browser allows six connections to a site. Hidden tabs would use them all up.
      if (document.hidden) return;

      source = new EventSource("/api/live");
      source.addEventListener("heartbeat", () => reconnectIn(SILENCE_MS));
      source.addEventListener("change", () => void refresh("everything"));
      source.addEventListener("ready", () => {
        failures = 0;
        reconnectIn(SILENCE_MS);
        void refresh(hasConnected ? "everything" : "bell");
        hasConnected = true;
      });
      // EventSource gives up permanently on an error status, so trying again is our job.
      source.onerror = () => {
        source?.close();
        reconnectIn(Math.min(SECOND_MS * 2 ** failures++, LONGEST_WAIT_MS));
        void queryClient.invalidateQueries({ queryKey: orpc.accounts.me.key() });
      };
    }

    connect();
    const listening = new AbortController();
    document.addEventListener("visibilitychange", connect, listening);
    addEventListener("online", connect, listening);
    return () => {
      listening.abort();
      disconnect();
    };
  }, [queryClient]);
}
