import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { type Entry, speaks } from "./use-thread";

/** Decides where the page is scrolled to. It moves only for a reader who is already at the end. */
export function useReadingPlace(entries: Entry[], isTask: boolean) {
  const list = useRef<HTMLOListElement>(null);
  /** An empty element after the last entry, whose scroll margin takes in the box below it. */
  const end = useRef<HTMLDivElement>(null);
  const anchor = useRef<{ element: Element; top: number }>(undefined);
  const [isEndBelow, setEndBelow] = useState<boolean>();

  const showEnd = () => end.current?.scrollIntoView({ block: "nearest" });
  const open = useEffectEvent(() => {
    const unread = entries.filter(({ isUnread }) => isUnread);
    // A task is read from its top, unless the reader knows it and someone has written since.
    if (isTask && (!unread.some(speaks) || unread.some(({ kind }) => kind === "added"))) return;
    showEnd();
    list.current?.querySelector("[data-new]")?.scrollIntoView({ block: "nearest" });
  });
  useEffect(() => {
    open();
    const observer = new IntersectionObserver(
      (changes) => setEndBelow(!changes.at(-1)?.isIntersecting),
      // An end that has been scrolled past counts as reached.
      { rootMargin: "100000px 0px 0px" },
    );
    if (end.current) observer.observe(end.current);
    return () => observer.disconnect();
  }, []);

  const newest = entries.at(-1);
  const follow = useEffectEvent(() => {
    const top = end.current?.getBoundingClientRect().top ?? 0;
    const isWriting = end.current?.parentElement?.contains(document.activeElement);
    // On a task's page the reader may be busy above the conversation.
    if (isEndBelow === false && top > 0 && (!isTask || isWriting)) showEnd();
  });
  useLayoutEffect(() => follow(), [newest?.id]);

  const oldestId = entries[0]?.id;
  useLayoutEffect(() => {
    if (!anchor.current) return;
    scrollBy(0, anchor.current.element.getBoundingClientRect().top - anchor.current.top);
    anchor.current = undefined;
  }, [oldestId]);

  return {
    list,
    end,
    isEndBelow,
    showEnd,
    /** Call it before older entries are added, to keep the present ones where they are. */
    holdPlace: () => {
      const element = list.current?.querySelector("[data-entry]");
      if (element) anchor.current = { element, top: element.getBoundingClientRect().top };
    },
  };
}
