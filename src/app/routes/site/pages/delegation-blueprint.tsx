import { BlueprintPage } from "~/features/site/ui/blueprint/blueprint-page";
import type { RouteHandle } from "../../../route-handle";
import { loadPage, pageMeta } from "../page";
import type { Route } from "./+types/delegation-blueprint";

export const handle: RouteHandle = { hydrate: true };

export async function loader({ context, request }: Route.LoaderArgs) {
  return {
    ...(await loadPage(context, "delegation-blueprint")),
    query: new URL(request.url).search,
  };
}
export const meta: Route.MetaFunction = pageMeta;

export default function BlueprintRoute({ loaderData }: Route.ComponentProps) {
  return <BlueprintPage {...loaderData} />;
}
