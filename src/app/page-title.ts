import type { AgencyProfile } from "~/features/settings/model";

type Matches = readonly ({ id: string; loaderData?: unknown } | undefined)[];

/** "Title · Agency", from the matches that a route's `meta` is given. */
export function pageTitle(title: string, matches: Matches): { title: string } {
  const root = matches[0]?.loaderData as { agency: AgencyProfile } | undefined;
  return { title: root ? `${title} · ${root.agency.name}` : title };
}
