import { data } from "react-router";
import { InvitationForm } from "~/features/accounts/ui/sign-in/invitation-form";
import { pageTitle } from "../../page-title";
import { EntryPage, InvalidLink, tokenIn } from "./entry-page";
import type { Route } from "./+types/invitation";

const label = "Your invitation";

export const meta: Route.MetaFunction = ({ matches }) => [pageTitle(label, matches)];

export async function loader({ request, context }: Route.LoaderArgs) {
  const token = tokenIn(request);
  const invited = await context.api.accounts.findInvited({ token });
  return data({ token, invited }, invited ? 200 : 404);
}

export default function InvitationRoute({ loaderData: { token, invited } }: Route.ComponentProps) {
  return invited ? (
    <EntryPage label={label} title={`Welcome, ${invited.name}`} text="Choose a password to begin.">
      <InvitationForm token={token} email={invited.email} />
    </EntryPage>
  ) : (
    <InvalidLink
      label={label}
      text="The link works once and expires after 7 days. If you already chose a password, sign in. If not, ask us for a new link."
    />
  );
}
