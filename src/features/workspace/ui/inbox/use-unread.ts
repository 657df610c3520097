import { useQuery } from "@tanstack/react-query";
import { orpc } from "~/platform/api/queries";

/** Each thread that holds news for the signed-in member of staff. */
export const useUnread = (enabled = true) =>
  useQuery(orpc.workspace.threads.listUnread.queryOptions({ enabled }));

export function useUnreadIn(threadId: string): number {
  return useUnread().data?.find((thread) => thread.threadId === threadId)?.count ?? 0;
}
