import clsx from "clsx";
import { Link } from "react-router";
import { Badge } from "./badge";

type Tab = { label: string; to: string; isCurrent: boolean; count?: number };

export function tabClass(isCurrent: boolean): string {
  return clsx(
    "flex h-9.5 items-center gap-1.5 whitespace-nowrap -outline-offset-2 max-md:h-11",
    isCurrent
      ? "font-semibold shadow-[inset_0_-2px_var(--accent)]"
      : "font-medium text-ink-muted hover:text-ink",
  );
}

/** Each tab is a link, so the choice lives in the address. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }) {
  return (
    <nav aria-label={label} className="flex flex-wrap gap-x-6 shadow-[inset_0_-1px_var(--line)]">
      {tabs.map(({ label, to, isCurrent, count }) => (
        <Link
          key={to}
          to={to}
          preventScrollReset
          aria-current={isCurrent ? "page" : undefined}
          className={tabClass(isCurrent)}
        >
          {label}
          {Boolean(count) && <Badge>{count}</Badge>}
        </Link>
      ))}
    </nav>
  );
}
