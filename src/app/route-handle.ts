import { useMatches } from "react-router";

/** What a route may export as `handle`. */
export type RouteHandle = {
  /** Sends the page's JavaScript. Without it, the page is HTML only. */
  hydrate?: boolean;
  /** Follows the viewer's choice of a light or dark portal. */
  themed?: boolean;
};

export function useRouteFlag(flag: keyof RouteHandle): boolean {
  return useMatches().some((match) => (match.handle as RouteHandle | undefined)?.[flag]);
}
