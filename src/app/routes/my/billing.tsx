import { MyBilling } from "~/features/billing/ui/my/my-billing";
import type { Route } from "./+types/billing";
import { orSignIn, privateMeta } from "./page";

export const meta = privateMeta("Your billing");

export const loader = ({ request, context }: Route.LoaderArgs) =>
  orSignIn(request, context.api.billing.my.get());

export default function BillingRoute({ loaderData }: Route.ComponentProps) {
  return <MyBilling billing={loaderData} />;
}
