import { data } from "react-router";
import { UnsubscribePage } from "~/features/site/ui/leads/notices";
import { isRefusal } from "~/platform/api/client";
import type { Route } from "./+types/unsubscribe";
import { unlistedMeta } from "./page";

export const headers: Route.HeadersFunction = () => ({ "cache-control": "no-store" });
export const meta: Route.MetaFunction = ({ matches }) => unlistedMeta("Unsubscribe", matches);

function unknownLink(error: unknown) {
  if (isRefusal(error)) return data("unknown" as const, 404);
  throw error;
}

export function loader({ context, params }: Route.LoaderArgs) {
  return context.api.site
    .getSubscription(params)
    .then(
      ({ isSubscribed }) => (isSubscribed ? ("subscribed" as const) : ("unsubscribed" as const)),
      unknownLink,
    );
}

// Also the address of a mail program's one-click unsubscribe, which must not be redirected.
export function action({ context, params }: Route.ActionArgs) {
  return context.api.site.unsubscribe(params).then(() => null, unknownLink);
}

export default function UnsubscribeRoute({ loaderData }: Route.ComponentProps) {
  return <UnsubscribePage status={loaderData} />;
}
