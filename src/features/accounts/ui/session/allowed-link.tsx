import type { ComponentProps, ReactNode } from "react";
import { Link } from "react-router";
import { mayOpen } from "../../page-access";
import { useMe } from "./session";

type AllowedLinkProps = ComponentProps<typeof Link> & { to: string; otherwise?: ReactNode };

/** For a page that several access levels share. Whoever may not open the link gets `otherwise`. */
export function AllowedLink({ otherwise, ...link }: AllowedLinkProps) {
  return mayOpen(useMe(), link.to) ? <Link {...link} /> : otherwise;
}
