import { type QueryClient, useQueryClient } from "@tanstack/react-query";
import { useEffect, useSyncExternalStore } from "react";
import { createQueue, NOTHING_UNSENT, type Queue } from "./queue";
import { placeOf, type Unsent, type Writer, type Written } from "./unsent";
import { useWriter } from "./writer";

const queues = new WeakMap<Writer, Queue>();

function queueOf(writer: Writer, cache: QueryClient): Queue {
  const queue = queues.get(writer) ?? createQueue(writer, () => cache.invalidateQueries());
  queues.set(writer, queue);
  return queue;
}

export function useQueue() {
  const writer = useWriter();
  useEffect(() => writer.keepSending(), [writer]);
  const queue = queueOf(writer, useQueryClient());
  return { queue, ...useSyncExternalStore(queue.subscribe, queue.getState, () => NOTHING_UNSENT) };
}

/** What was written in one place and is not sent yet. The caller shows it, so the page's notice does not. */
export function useUnsent<Kind extends Written["kind"]>(kind: Kind, threadId: string) {
  const { queue, items, added } = useQueue();
  const place = placeOf({ kind, threadId });
  useEffect(() => queue.showAt(place), [queue, place]);
  const isHere = (item: Unsent): item is Unsent & { kind: Kind } => placeOf(item) === place;
  return { queue, added, unsent: items.filter(isHere) };
}
