import { data, redirectDocument } from "react-router";
import { NotFoundPage } from "~/features/site/ui/pages/not-found";
import type { Route } from "./+types/not-found";
import { unlistedMeta } from "./page";

export const meta: Route.MetaFunction = ({ matches }) =>
  unlistedMeta("404 - Page Not Found", matches);

export async function loader({ context, request }: Route.LoaderArgs) {
  const { pathname, searchParams } = new URL(request.url);
  const destination = await context.api.site.findRedirect({ path: pathname });
  if (!destination) return data(null, 404);

  // An old link's campaign tags are carried over to the new address.
  const url = new URL(destination, context.publicUrl);
  for (const [name, value] of searchParams) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, value);
  }
  // Browsers keep a permanent redirect forever unless told otherwise, and the owner may remove it.
  return redirectDocument(url.href, { status: 301, headers: { "cache-control": "no-cache" } });
}

export const action = () => data(null, 404);

export default function NotFoundRoute() {
  return <NotFoundPage />;
}
