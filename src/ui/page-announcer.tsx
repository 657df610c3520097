import { useEffect, useRef, useState } from "react";
import { useLocation } from "react-router";

/**
 * Reads a new page's title to screen readers, as a full page load would, and leaves focus alone.
 * A filter or tab in the query string is not a new page. `className` must hide the text visually.
 */
export function PageAnnouncer({ className }: { className: string }) {
  const { pathname } = useLocation();
  const shownPath = useRef(pathname);
  const [page, setPage] = useState({ pathname, title: "" });

  useEffect(() => {
    if (shownPath.current === pathname) return;
    shownPath.current = pathname;
    const announce = () => setPage({ pathname, title: document.title });
    announce();
    // A record's page gets its real title only once the record has loaded.
    const observer = new MutationObserver(announce);
    observer.observe(document.head, { subtree: true, childList: true, characterData: true });
    return () => observer.disconnect();
  }, [pathname]);

  return (
    <div aria-live="polite" aria-atomic className={className}>
      {/* The key makes a screen reader announce two pages in a row that share a title. */}
      <span key={page.pathname}>{page.title}</span>
    </div>
  );
}
