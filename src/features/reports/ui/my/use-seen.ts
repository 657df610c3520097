import { useEffect, useEffectEvent, useRef, useState } from "react";

/**
 * Reports that something unread has been on the screen, in a tab that someone is looking at. It stays
 * marked as new until the reader leaves the page.
 */
export function useSeen<Shown extends Element>(isUnread: boolean, markSeen: () => Promise<void>) {
  const ref = useRef<Shown>(null);
  const [isNew] = useState(isUnread);
  // If this fails, the report only stays unread until the next visit.
  const onSeen = useEffectEvent(() => void markSeen().catch(() => undefined));

  useEffect(() => {
    if (!isUnread || !ref.current) return;
    let isInView = false;
    function check() {
      if (!isInView || document.hidden) return;
      stop();
      onSeen();
    }
    const observer = new IntersectionObserver(
      (changes) => {
        isInView = changes.at(-1)?.isIntersecting ?? false;
        check();
      },
      // Its first line at the very foot of the screen has not been read.
      { rootMargin: "0px 0px -25% 0px" },
    );
    function stop() {
      observer.disconnect();
      document.removeEventListener("visibilitychange", check);
    }
    observer.observe(ref.current);
    document.addEventListener("visibilitychange", check);
    return stop;
  }, [isUnread]);

  return { ref, isNew };
}
