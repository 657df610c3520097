import clsx from "clsx";
import { useEffect, useRef } from "react";
import { Link } from "react-router";
import { tabClass } from "~/ui/tabs";
import { settingsGroups } from "./sections";

/** Too many for a narrow screen, where they scroll sideways and the open one is kept in view. */
export function SectionTabs({ currentPath }: { currentPath?: string }) {
  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    const nav = strip.current;
    const tab = nav?.querySelector<HTMLElement>("[aria-current]");
    if (!nav || !tab) return;
    const observer = new ResizeObserver(() => {
      nav.scrollLeft = tab.offsetLeft - (nav.clientWidth - tab.offsetWidth) / 2;
    });
    observer.observe(nav);
    return () => observer.disconnect();
  }, [currentPath]);

  return (
    <nav
      ref={strip}
      aria-label="Settings sections"
      className={clsx(
        "relative flex items-center gap-5 overflow-x-auto shadow-[inset_0_-1px_var(--line)] [scrollbar-width:thin]",
        "max-md:-mx-4 max-md:mask-x-from-[calc(100%-20px)] max-md:px-4 max-md:[scrollbar-width:none]",
      )}
    >
      {settingsGroups.flatMap((group, index) => [
        index > 0 && <i key={index} className="h-4 flex-none border-l border-line-control/50" />,
        ...group.map(({ to, label }) => (
          <Link
            key={to}
            to={to}
            preventScrollReset
            aria-current={to === currentPath ? "page" : undefined}
            className={tabClass(to === currentPath)}
          >
            {label}
          </Link>
        )),
      ])}
    </nav>
  );
}
