import { createTanstackQueryUtils } from "@orpc/tanstack-query";
import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { MINUTE_MS, SECOND_MS } from "../time/durations";
import { api, errorCode, isRefusal } from "./client";

export const orpc = createTanstackQueryUtils(api);

/** For `infiniteOptions`, on a list whose replies carry a `nextCursor`. */
export const byCursor = {
  initialPageParam: null,
  getNextPageParam: <Cursor>(page: { nextCursor: Cursor | null }) => page.nextCursor,
};

export function createQueryClient(onSignedOut?: () => void): QueryClient {
  const onError = (error: unknown) => {
    if (errorCode(error) === "UNAUTHORIZED") onSignedOut?.();
  };
  const client: QueryClient = new QueryClient({
    queryCache: new QueryCache({ onError }),
    // Any write can change any screen's figures, and only what is on screen is fetched again.
    mutationCache: new MutationCache({ onError, onSuccess: () => client.invalidateQueries() }),
    defaultOptions: {
      queries: {
        staleTime: 30 * SECOND_MS,
        // On the server its timer would hold each request's cache, and the process, that long.
        gcTime: import.meta.env.SSR ? Infinity : 5 * MINUTE_MS,
        retry: (failures, error) => failures < 1 && !isRefusal(error),
        refetchOnWindowFocus: false,
        // Offline, fail and offer a retry rather than wait behind a skeleton.
        networkMode: "always",
        refetchOnReconnect: true,
      },
      mutations: { networkMode: "always" },
    },
  });
  return client;
}
