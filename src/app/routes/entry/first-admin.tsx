import { data, Link } from "react-router";
import { FirstAdminForm } from "~/features/accounts/ui/first-admin-form";
import { useAgency } from "~/features/settings/use-agency";
import { QueryProvider } from "~/platform/api/query-provider";
import { buttonClass } from "~/ui/button";
import { useHydrated } from "~/ui/hooks/use-hydrated";
import { EntryCard } from "~/ui/portal/entry-card";
import { ListSkeleton } from "~/ui/states";
import { pageTitle } from "../../page-title";
import type { Route } from "./+types/first-admin";

export const meta: Route.MetaFunction = ({ matches }) => [pageTitle("First admin", matches)];

export async function loader({ request, context }: Route.LoaderArgs) {
  const token = new URL(request.url).searchParams.get("token")?.slice(0, 100) ?? "";
  const isValid = await context.api.accounts.isFirstAdminLinkValid({ token });
  return data({ token, isValid }, isValid ? 200 : 404);
}

export default function FirstAdminRoute({ loaderData: { token, isValid } }: Route.ComponentProps) {
  const { name } = useAgency();
  // The form starts from the browser's time zone, which the server cannot know.
  const isHydrated = useHydrated();

  if (!isValid) {
    return (
      <EntryCard
        agencyName={name}
        label="First admin"
        title="This link is spent"
        text="It works once, for 24 hours. If there is no admin yet, start Alongside again and it prints a new one."
      >
        <Link to="/admin-auth" className={buttonClass("primary")}>
          Go to sign-in
        </Link>
      </EntryCard>
    );
  }
  return (
    <EntryCard
      agencyName={name}
      label="First admin"
      title="Make it yours"
      text="Create the owner’s account. You will also host the first calls."
    >
      <QueryProvider>
        {isHydrated ? <FirstAdminForm token={token} /> : <ListSkeleton label="Loading the form" />}
      </QueryProvider>
    </EntryCard>
  );
}
