import { data, href } from "react-router";
import { ResetForm } from "~/features/accounts/ui/recovery/reset-form";
import { pageTitle } from "../../page-title";
import type { Route } from "./+types/reset-password";
import { EntryPage, InvalidLink, tokenIn } from "./entry-page";

const label = "Password recovery";

export const meta: Route.MetaFunction = ({ matches }) => [pageTitle(label, matches)];

export async function loader({ request, context }: Route.LoaderArgs) {
  const token = tokenIn(request);
  const email = await context.api.accounts.recovery.findHolder({ token });
  return data({ token, email }, email ? 200 : 404);
}

export default function ResetPasswordRoute({ loaderData: { token, email } }: Route.ComponentProps) {
  return email ? (
    <EntryPage
      label={label}
      title="Choose a new password"
      text="Saving it signs you out on every device."
    >
      <ResetForm token={token} email={email} />
    </EntryPage>
  ) : (
    <InvalidLink
      label={label}
      text="The link works once and expires after an hour."
      to={href("/forgot-password")}
      action="Request a new link"
    />
  );
}
