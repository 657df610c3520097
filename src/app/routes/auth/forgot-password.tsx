import { RecoveryForm } from "~/features/accounts/ui/recovery/recovery-form";
import { pageTitle } from "../../page-title";
import type { Route } from "./+types/forgot-password";
import { EntryPage } from "./entry-page";

const label = "Password recovery";

export const meta: Route.MetaFunction = ({ matches }) => [pageTitle(label, matches)];

export async function loader({ context }: Route.LoaderArgs) {
  return { canMail: await context.api.accounts.recovery.canMail() };
}

export default function ForgotPasswordRoute({ loaderData }: Route.ComponentProps) {
  return (
    <EntryPage
      label={label}
      title="Reset your password"
      text="We will email you a link to choose a new password."
    >
      <RecoveryForm {...loaderData} />
    </EntryPage>
  );
}
