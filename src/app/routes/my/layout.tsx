import { Outlet, useRevalidator } from "react-router";
import { QueryProvider } from "~/platform/api/query-provider";
import { fontLinks } from "~/ui/site/font-links";
import type { RouteHandle } from "../../route-handle";
import type { Route } from "./+types/layout";
import stylesheet from "./my.css?url";

export const handle: RouteHandle = { hydrate: true };

export const links: Route.LinksFunction = () => [
  { rel: "stylesheet", href: stylesheet },
  ...fontLinks,
];

export default function MyLayout() {
  const { revalidate } = useRevalidator();
  return (
    // When they run again, the loaders find that the session has ended and redirect to sign-in.
    <QueryProvider onSignedOut={() => void revalidate()}>
      <Outlet />
    </QueryProvider>
  );
}
