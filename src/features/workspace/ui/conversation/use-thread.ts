import { useInfiniteQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { api, Output } from "~/platform/api/client";
import { byCursor, orpc } from "~/platform/api/queries";
import type { SideName } from "../../files/model";

export type ThreadPage = Output<typeof api.my.threads.get>;
export type Entry = ThreadPage["items"][number];

export const speaks = (entry: Entry) => entry.text !== "" || entry.files.length > 0;

export function useThread(side: SideName, threadId: string, initial?: ThreadPage) {
  return useInfiniteQuery({
    ...orpc[side].threads.get.infiniteOptions({
      input: (cursor: string | null) => ({ threadId, cursor }),
      ...byCursor,
    }),
    initialData: initial && { pages: [initial], pageParams: [null] },
    // Something may have changed between the loader's answer and the page's first render.
    initialDataUpdatedAt: 0,
  });
}

type Shown = {
  pages: ThreadPage[];
  /** Oldest first. */
  entries: Entry[];
  /** Every entry that has been unread during this visit, so that "New" stays while it is read. */
  newIds: Set<string>;
};

function follow(pages: ThreadPage[], before?: Shown): Shown {
  const fresh = pages.flatMap(({ items }) => items).reverse();
  // A new entry pushes the oldest off the last page, and someone may be reading that one.
  const pushedOff = before?.entries.findIndex(({ id }) => id === fresh[0]?.id) ?? 0;
  const kept = before?.entries.slice(0, Math.max(pushedOff, 0)) ?? [];
  const unreadIds = fresh.filter(({ isUnread }) => isUnread).map(({ id }) => id);
  return {
    pages,
    entries: [...kept.map((entry) => ({ ...entry, isUnread: false })), ...fresh],
    newIds: new Set([...(before?.newIds ?? []), ...unreadIds]),
  };
}

export function useEntries(pages: ThreadPage[]) {
  const [shown, setShown] = useState(() => follow(pages));
  if (shown.pages !== pages) setShown(follow(pages, shown));
  const { entries, newIds } = shown;
  return { entries, firstNewId: entries.find(({ id }) => newIds.has(id))?.id };
}
