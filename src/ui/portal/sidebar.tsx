import clsx from "clsx";
import { ChevronRight, LogOut, Moon, Sun } from "lucide-react";
import { useState } from "react";
import { Link, NavLink, useLocation } from "react-router";
import { Avatar } from "../avatar";
import { LogoMark } from "../logo-mark";
import { chooseTheme, currentTheme } from "../theme";
import { currentLink, type NavGroup } from "./navigation";

export type SidebarContent = {
  label: string;
  agencyName: string;
  navigation: NavGroup[];
  person: { name: string; email: string; accountPath: string };
  onLogout: () => void;
};

const rowClass = clsx(
  "relative flex h-8 flex-none items-center gap-2.5 rounded-md px-2.5 font-medium text-ink-soft transition max-md:h-11",
  "hover:bg-line aria-[current]:bg-surface aria-[current]:font-semibold aria-[current]:text-ink",
  "aria-[current]:ring-1 aria-[current]:ring-line aria-[current]:*:first:text-accent",
);

type SidebarProps = SidebarContent & { isCollapsed: boolean; onNavigate?: () => void };

export function Sidebar(props: SidebarProps) {
  const { label, agencyName, navigation, person, onLogout, isCollapsed, onNavigate } = props;
  const [theme, setTheme] = useState(currentTheme);
  const otherTheme = theme === "dark" ? "light" : "dark";
  const pages = navigation.flatMap((group) => group.links);
  const current = currentLink(pages, useLocation().pathname);
  const nameClass = isCollapsed ? "sr-only" : "truncate";
  const tip = (text: string) => (isCollapsed ? text : undefined);

  return (
    <nav aria-label={label} className="flex h-dvh flex-col gap-0.5 overflow-y-auto px-3 pt-2 pb-2">
      <Link
        to={pages[0]?.to ?? "/"}
        onClick={onNavigate}
        className="mb-2 flex h-13 flex-none items-center gap-2 px-2 font-display text-[21px] font-[480] tracking-tight"
      >
        <LogoMark className="w-5 flex-none" />
        <span className={nameClass}>{agencyName}</span>
      </Link>

      {navigation.map(({ heading, links }, index) => (
        <div
          key={index}
          role={heading && "group"}
          aria-label={heading}
          className="grid grid-cols-1 gap-0.5"
        >
          {heading && (
            <p
              aria-hidden
              className="mt-2 flex h-6 items-center px-2.5 text-xs font-semibold text-ink-muted"
            >
              {isCollapsed ? <i className="flex-1 border-t border-line-control/50" /> : heading}
            </p>
          )}
          {links.map(({ label, to, icon: Icon, unread = 0 }) => (
            <Link
              key={to}
              to={to}
              title={tip(label)}
              aria-current={to === current?.to ? "page" : undefined}
              onClick={onNavigate}
              className={rowClass}
            >
              <Icon />
              <span className={nameClass}>{label}</span>
              {unread > 0 && (
                <span
                  className={clsx(
                    "min-w-4 rounded-full bg-accent px-1 text-center text-[11px] leading-4 font-bold text-on-accent",
                    isCollapsed ? "absolute -top-0.5 -right-0.5" : "ml-auto",
                  )}
                >
                  {unread > 9 ? "9+" : unread} <span className="sr-only">unread</span>
                </span>
              )}
            </Link>
          ))}
        </div>
      ))}

      <button
        type="button"
        title={tip(`Use ${otherTheme} theme`)}
        className={clsx(rowClass, "mt-auto")}
        onClick={() => {
          chooseTheme(otherTheme);
          setTheme(otherTheme);
        }}
      >
        {theme === "dark" ? <Sun /> : <Moon />}
        <span className={nameClass}>Use {otherTheme} theme</span>
      </button>
      <button type="button" title={tip("Logout")} className={rowClass} onClick={onLogout}>
        <LogOut />
        <span className={nameClass}>Logout</span>
      </button>
      <div className="mt-2 border-t pt-2">
        <NavLink
          to={person.accountPath}
          title="Your account"
          onClick={onNavigate}
          className="flex items-center gap-2.5 rounded-md px-0.75 py-1.5 transition hover:bg-line aria-[current]:bg-surface aria-[current]:ring-1 aria-[current]:ring-line"
        >
          <Avatar name={person.name} look="own" />
          <span className={clsx("min-w-0 flex-1", isCollapsed && "sr-only")}>
            <span className="sr-only">Your account: </span>
            <b className="block truncate">{person.name}</b>
            <small className="block truncate">{person.email}</small>
          </span>
          {!isCollapsed && <ChevronRight className="text-ink-muted" />}
        </NavLink>
      </div>
    </nav>
  );
}
