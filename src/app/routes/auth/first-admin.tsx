import { data } from "react-router";
import { FirstAdminForm } from "~/features/accounts/ui/sign-in/first-admin-form";
import { pageTitle } from "../../page-title";
import type { Route } from "./+types/first-admin";
import { EntryPage, InvalidLink, tokenIn } from "./entry-page";

export const meta: Route.MetaFunction = ({ matches }) => [pageTitle("First admin", matches)];

export async function loader({ request, context }: Route.LoaderArgs) {
  const token = tokenIn(request);
  const isValid = await context.api.accounts.isFirstAdminLinkValid({ token });
  return data({ token, isValid }, isValid ? 200 : 404);
}

export default function FirstAdminRoute({ loaderData: { token, isValid } }: Route.ComponentProps) {
  return isValid ? (
    <EntryPage
      label="First admin"
      title="Set up your agency"
      text="Create the owner’s account. You will also host the first calls."
    >
      <FirstAdminForm token={token} />
    </EntryPage>
  ) : (
    <InvalidLink
      label="First admin"
      text="The link works once and expires after 24 hours. If there is no admin yet, restart Alongside to print a new one."
    />
  );
}
