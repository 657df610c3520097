import type { ReactNode } from "react";
import { href, Link } from "react-router";
import { useAgency } from "~/features/settings/ui/agency/use-agency";
import { QueryProvider } from "~/platform/api/query-provider";
import { buttonClass } from "~/ui/button";
import { useHydrated } from "~/ui/hooks/use-hydrated";
import { EntryCard } from "~/ui/portal/entry-card";
import { ListSkeleton } from "~/ui/states";

type Words = { label: string; title: string; text: string };

/** The form waits for its script. Sent before that, it would put the password in the address. */
export function EntryPage({ children, ...words }: Words & { children: ReactNode }) {
  const isHydrated = useHydrated();
  return (
    <EntryCard agencyName={useAgency().name} {...words}>
      <QueryProvider>
        {isHydrated ? children : <ListSkeleton label="Loading the form" rows={2} />}
      </QueryProvider>
    </EntryCard>
  );
}

type InvalidLinkProps = Omit<Words, "title"> & { to?: string; action?: string };

export function InvalidLink({
  to = href("/admin-auth"),
  action = "Go to sign-in",
  ...words
}: InvalidLinkProps) {
  return (
    <EntryCard agencyName={useAgency().name} title="This link is no longer valid" {...words}>
      <Link to={to} className={buttonClass("primary")}>
        {action}
      </Link>
    </EntryCard>
  );
}

export function tokenIn(request: Request): string {
  return new URL(request.url).searchParams.get("token")?.slice(0, 100) ?? "";
}
