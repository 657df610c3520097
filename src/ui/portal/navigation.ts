import type { LucideIcon } from "lucide-react";

export type NavItem = { label: string; to: string; icon: LucideIcon; unread?: number };
export type NavGroup = { heading?: string; links: NavItem[] };

/** The link that a path belongs to. When one link's path is inside another's, the longer wins. */
export function currentLink<Link extends { to: string }>(links: Link[], pathname: string) {
  return links
    .filter(({ to }) => `${pathname}/`.startsWith(`${to}/`))
    .sort((a, b) => b.to.length - a.to.length)[0];
}
