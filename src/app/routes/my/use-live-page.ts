import { matchMutation, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { useRevalidator } from "react-router";
import { api, errorCode } from "~/platform/api/client";
import { orpc } from "~/platform/api/queries";
import { useLiveTopics } from "~/platform/live/use-live-topics";
import { SECOND_MS } from "~/platform/time/durations";

const RETRY_MS = 5 * SECOND_MS;

const sessionState = () =>
  api.my.get().then(
    () => "open",
    (error: unknown) => (errorCode(error) === "UNAUTHORIZED" ? "ended" : "unknown"),
  );

/** Loads the open page again when one of the client's own records changes. */
export function useLivePage(since: string): void {
  const { revalidate } = useRevalidator();
  const cache = useQueryClient();

  // Reading a thread changes the counts in the tabs, and the server announces nothing of it.
  useEffect(() => {
    const seen = { mutationKey: orpc.my.threads.markSeen.key(), status: "success" } as const;
    return cache.getMutationCache().subscribe((event) => {
      if (event.type === "updated" && matchMutation(seen, event.mutation)) void revalidate();
    });
  }, [cache, revalidate]);

  useLiveTopics({
    path: "/api/live/client",
    since,
    async onChange() {
      // A loader that fails replaces the whole page with an error, so the server is tried first.
      while ((await sessionState()) === "unknown")
        await new Promise((go) => setTimeout(go, RETRY_MS));
      await Promise.all([revalidate(), cache.invalidateQueries()]);
    },
    // The server ends the stream when the session ends. The loaders then lead to the sign-in page.
    onDropped: () =>
      void sessionState().then((state) => (state === "ended" ? revalidate() : undefined)),
  });
}
