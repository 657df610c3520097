import { data } from "react-router";
import { UnsubscribePage } from "~/features/site/ui/leads/notices";
import { isRefusal } from "~/platform/api/client";
import { orNull } from "../../or-null";
import type { Route } from "./+types/unsubscribe";
import { unlistedMeta } from "./page";

export const headers: Route.HeadersFunction = () => ({ "cache-control": "no-store" });
export const meta: Route.MetaFunction = ({ matches }) => unlistedMeta("Unsubscribe", matches);

export async function loader({ context, params }: Route.LoaderArgs) {
  const subscription = await orNull(context.api.site.getSubscription(params));
  if (!subscription) return data("unknown" as const, 404);
  return subscription.isSubscribed ? ("subscribed" as const) : ("unsubscribed" as const);
}

// Also the address of a mail program's one-click unsubscribe, which must not be redirected.
export async function action({ context, params }: Route.ActionArgs) {
  try {
    await context.api.site.unsubscribe(params);
    return null;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return data(error.message, error.status);
  }
}

export default function UnsubscribeRoute({ loaderData, actionData }: Route.ComponentProps) {
  return <UnsubscribePage status={loaderData} problem={actionData} />;
}
