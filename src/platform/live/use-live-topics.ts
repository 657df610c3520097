import { useEffect, useEffectEvent } from "react";
import { SECOND_MS } from "../time/durations";

const LONGEST_WAIT_MS = 15 * SECOND_MS;
/** The server sends a heartbeat every 25 seconds, so this much silence is a dead connection. */
const SILENCE_MS = 60 * SECOND_MS;

type Listening = {
  path: "/api/live" | "/api/live/client";
  /** The server's position from before the page read anything. */
  since: string;
  /** It is not called again until it has finished. */
  onChange: (topics: string[]) => Promise<unknown>;
  onDropped: () => void;
};

/** Hears what changes on the server. After a break it is told what it missed, and only that. */
export function useLiveTopics(listening: Listening): void {
  const latest = useEffectEvent(() => listening);

  useEffect(() => {
    let source: EventSource | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let failures = 0;
    let position = latest().since;
    let refreshing: Promise<unknown> = Promise.resolve();
    const waiting: string[] = [];

    function hear({ data, lastEventId }: MessageEvent<string>) {
      failures = 0;
      position = lastEventId;
      reconnectIn(SILENCE_MS);
      if (data === "-") return;
      waiting.push(...data.split(" "));
      refreshing = refreshing.then(() => waiting.length && latest().onChange(waiting.splice(0)));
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
      source = new EventSource(`${latest().path}?since=${position}`);
      for (const name of ["ready", "change", "heartbeat"]) source.addEventListener(name, hear);
      // EventSource gives up permanently on an error status, so trying again is our job.
      source.onerror = () => {
        source?.close();
        reconnectIn(Math.min(SECOND_MS * 2 ** failures++, LONGEST_WAIT_MS));
        latest().onDropped();
      };
    }

    connect();
    const stop = new AbortController();
    document.addEventListener("visibilitychange", connect, stop);
    addEventListener("online", connect, stop);
    return () => {
      stop.abort();
      disconnect();
    };
  }, []);
}
