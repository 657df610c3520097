import type { ReactNode } from "react";
import type { NavItem } from "~/ui/portal/sidebar";

export const GlobalSearch: (props: { pages: NavItem[] }) => ReactNode = () => null;
