import { data, Link } from "react-router";
import { InvitationForm } from "~/features/accounts/ui/invitation-form";
import { useAgency } from "~/features/settings/use-agency";
import { QueryProvider } from "~/platform/api/query-provider";
import { buttonClass } from "~/ui/button";
import { useHydrated } from "~/ui/hooks/use-hydrated";
import { EntryCard } from "~/ui/portal/entry-card";
import { ListSkeleton } from "~/ui/states";
import { pageTitle } from "../../page-title";
import type { Route } from "./+types/invitation";

export const meta: Route.MetaFunction = ({ matches }) => [pageTitle("Your invitation", matches)];

export async function loader({ request, context }: Route.LoaderArgs) {
  const token = new URL(request.url).searchParams.get("token")?.slice(0, 100) ?? "";
  const invited = await context.api.accounts.findInvited({ token });
  return data({ token, invited }, invited ? 200 : 404);
}

export default function InvitationRoute({ loaderData: { token, invited } }: Route.ComponentProps) {
  const frame = { agencyName: useAgency().name, label: "Your invitation" };
  // Sent before its script has loaded, the form would put her password in the address.
  const isHydrated = useHydrated();

  return invited ? (
    <EntryCard {...frame} title={`Welcome, ${invited.name}`} text="Choose a password to begin.">
      <QueryProvider>
        {isHydrated ? (
          <InvitationForm token={token} email={invited.email} />
        ) : (
          <ListSkeleton label="Loading the form" rows={2} />
        )}
      </QueryProvider>
    </EntryCard>
  ) : (
    <EntryCard
      {...frame}
      title="This link is spent"
      text="It works once, for 7 days. If you have chosen a password, sign in. If not, ask us for a new link."
    >
      <Link to="/admin-auth" className={buttonClass("primary")}>
        Go to sign-in
      </Link>
    </EntryCard>
  );
}
