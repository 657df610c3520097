import { redirect } from "react-router";
import { landingFor, type SignInReason, signInReasons } from "~/features/accounts/model";
import { SignInForm } from "~/features/accounts/ui/sign-in/sign-in-form";
import { SecondStep } from "~/features/accounts/ui/two-step/second-step";
import { useAgency } from "~/features/settings/ui/agency/use-agency";
import { EntryCard } from "~/ui/portal/entry-card";
import { pageTitle } from "../../page-title";
import type { Route } from "./+types/sign-in";
import { EntryPage } from "./entry-page";

export const meta: Route.MetaFunction = ({ matches }) => [pageTitle("Admin & VA Login", matches)];

export async function loader({ request, context: { visit, api } }: Route.LoaderArgs) {
  const query = new URL(request.url).searchParams;
  const given = query.get("reason") ?? "";
  const reason = Object.hasOwn(signInReasons, given) ? (given as SignInReason) : null;
  const next = query.get("next");
  if (visit.actor && !reason) throw redirect(landingFor(visit.actor.role, next));

  const twoStep = await api.accounts.secondStep.get();
  const role = visit.halfSignedIn?.role;
  return {
    form: {
      reason,
      next,
      providerName: await api.accounts.identities.getProviderName(),
      providerError: query.get("error"),
    },
    secondStep: twoStep && role ? { twoStep, landing: landingFor(role, next) } : null,
  };
}

export default function SignInRoute({ loaderData: { form, secondStep } }: Route.ComponentProps) {
  const { name } = useAgency();
  if (secondStep) {
    const words =
      secondStep.twoStep.factors.length > 0
        ? { title: "One more step", text: "Enter a code to confirm that it’s you." }
        : {
            title: "Set up two-step sign-in",
            text: "Your agency requires you to enter a code when you sign in.",
          };
    return (
      <EntryPage label="Two-step sign-in" {...words}>
        <SecondStep {...secondStep} />
      </EntryPage>
    );
  }
  return (
    <EntryCard
      agencyName={name}
      label="Admin & VA Login"
      title="Welcome Back"
      text="Sign in to access your dashboard"
    >
      <SignInForm {...form} />
    </EntryCard>
  );
}
