import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import { useEffect, useRef } from "react";
import { href, NavLink, useLocation } from "react-router";

type Viewer = {
  isColleague: boolean;
  hasJoined: boolean;
  hasPapers: boolean;
  unread: { tasks: number; conversation: number };
};

type Tab = {
  label: string;
  path: string;
  /** A daily tab is always in the row, a weekly one on a wide screen, and a rare one is under More. */
  use: "daily" | "weekly" | "rare";
  isShown: boolean;
  unread?: number;
};

/** This many fit in the row on a phone. */
const FEW = 4;

function tabsFor({ isColleague, hasJoined, hasPapers, unread }: Viewer): Tab[] {
  const [shared, own] = [hasJoined || isColleague, hasJoined && !isColleague];
  const tab = (label: string, path: string, use: Tab["use"], isShown: boolean, unread = 0) => ({
    ...{ label, path, use, isShown, unread },
  });
  return [
    tab("Overview", href("/my"), "daily", true),
    tab("Tasks", href("/my/tasks"), "daily", shared, unread.tasks),
    tab("Conversation", href("/my/conversation"), "daily", shared, unread.conversation),
    tab("Reports", href("/my/reports"), "weekly", shared),
    tab("Handbook", href("/my/handbook"), "weekly", shared),
    tab("Hours", href("/my/hours"), "weekly", own),
    tab("Billing", href("/my/billing"), "weekly", !isColleague),
    tab("Files", href("/my/files"), "rare", shared),
    tab("Plan", href("/my/plan"), "rare", own),
    tab("Papers", href("/my/papers"), "rare", hasPapers),
    tab("Tools", href("/my/tools"), "rare", own),
    tab("Colleagues", href("/my/colleagues"), "rare", own),
    tab("Email", href("/my/mail"), "rare", shared),
    tab("Book a call", href("/my/call"), "rare", own),
  ].filter(({ isShown }) => isShown);
}

function TabItem({ tab, className }: { tab: Tab; className?: string }) {
  const { label, path, unread = 0 } = tab;
  return (
    <li className={className}>
      <NavLink to={path} end={path === href("/my")}>
        {label}
        {unread > 0 && (
          <span className="unread-count">
            <span className="visually-hidden">, </span>
            {unread > 99 ? "99+" : unread}
            <span className="visually-hidden"> unread</span>
          </span>
        )}
      </NavLink>
    </li>
  );
}

function More({ tabs }: { tabs: Tab[] }) {
  const { pathname, key } = useLocation();
  const menu = useRef<HTMLDetailsElement>(null);
  const shownAt = useRef(key);
  useEffect(() => {
    if (shownAt.current !== key) menu.current?.removeAttribute("open");
    shownAt.current = key;
  }, [key]);
  useEffect(() => {
    const details = menu.current;
    if (!details) return;
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event) => {
      if (target instanceof Node && !details.contains(target)) details.open = false;
    };
    const closeOnEscape = (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      details.open = false;
      details.querySelector("summary")?.focus();
    };
    addEventListener("pointerdown", closeIfOutside, listening);
    addEventListener("keyup", closeIfOutside, listening);
    details.addEventListener("keydown", closeOnEscape, listening);
    return () => listening.abort();
  }, []);
  const current = tabs.find(({ path }) => pathname.startsWith(path));

  return (
    <details ref={menu} className="more">
      <summary data-holds={current?.use}>
        More <ChevronDown />
      </summary>
      <ul>
        {tabs.map((tab) => (
          <TabItem key={tab.path} tab={tab} className={clsx(tab.use === "weekly" && "on-phone")} />
        ))}
      </ul>
    </details>
  );
}

export function Tabs(viewer: Viewer) {
  const tabs = tabsFor(viewer);
  const folded = tabs.length > FEW ? tabs.filter(({ use }) => use !== "daily") : [];
  return (
    <nav className="wrap tabs" aria-label="Client portal">
      <ul className={clsx(tabs.length >= FEW && "full")}>
        {tabs
          .filter((tab) => !folded.includes(tab) || tab.use === "weekly")
          .map((tab) => (
            <TabItem key={tab.path} tab={tab} className={clsx(folded.includes(tab) && "on-wide")} />
          ))}
        {folded.length > 0 && (
          <li className={clsx(folded.every(({ use }) => use === "weekly") && "on-phone")}>
            <More tabs={folded} />
          </li>
        )}
      </ul>
    </nav>
  );
}
