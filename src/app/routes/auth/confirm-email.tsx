import { data } from "react-router";
import { ConfirmEmailForm } from "~/features/accounts/ui/account/confirm-email-form";
import { pageTitle } from "../../page-title";
import type { Route } from "./+types/confirm-email";
import { EntryPage, InvalidLink, tokenIn } from "./entry-page";

const label = "Your email address";

export const meta: Route.MetaFunction = ({ matches }) => [pageTitle(label, matches)];

export async function loader({ request, context }: Route.LoaderArgs) {
  const token = tokenIn(request);
  const change = await context.api.accounts.emailChange.describeLink({ token });
  return data({ token, change }, change ? 200 : 404);
}

export default function ConfirmEmailRoute({ loaderData: { token, change } }: Route.ComponentProps) {
  return change ? (
    <EntryPage
      label={label}
      title="Confirm your new address"
      text="You will sign in with it, and your emails will go there."
    >
      <ConfirmEmailForm token={token} {...change} />
    </EntryPage>
  ) : (
    <InvalidLink
      label={label}
      text="The link works once and expires after 24 hours. A newer request or a new password also ends it. Your account page shows your current address, and can send a new link."
    />
  );
}
