import { redirect } from "react-router";
import { landingFor, type SignInReason, signInReasons } from "~/features/accounts/model";
import { SignInForm } from "~/features/accounts/ui/sign-in-form";
import { useAgency } from "~/features/settings/use-agency";
import { EntryCard } from "~/ui/portal/entry-card";
import { pageTitle } from "../../page-title";
import type { Route } from "./+types/sign-in";

export const meta: Route.MetaFunction = ({ matches }) => [pageTitle("Admin & VA Login", matches)];

export function loader({ request, context: { visit } }: Route.LoaderArgs) {
  const query = new URL(request.url).searchParams;
  const given = query.get("reason") ?? "";
  const reason = Object.hasOwn(signInReasons, given) ? (given as SignInReason) : null;
  const next = query.get("next");
  if (visit.actor && !reason) throw redirect(landingFor(visit.actor.role, next));
  return { reason, next };
}

export default function SignInRoute({ loaderData }: Route.ComponentProps) {
  return (
    <EntryCard
      agencyName={useAgency().name}
      label="Admin & VA Login"
      title="Welcome Back"
      text="Sign in to access your dashboard"
    >
      <SignInForm {...loaderData} />
    </EntryCard>
  );
}
