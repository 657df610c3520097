import { Outlet } from "react-router";
import { useFocusRecovery } from "~/ui/hooks/use-focus-recovery";
import stylesheet from "~/ui/styles/portal.css?url";
import { Toaster } from "~/ui/toaster";
import type { RouteHandle } from "./route-handle";
import type { Route } from "./+types/portal-layout";

export const handle: RouteHandle = { hydrate: true, themed: true };

export const links: Route.LinksFunction = () => [{ rel: "stylesheet", href: stylesheet }];

export default function PortalLayout() {
  useFocusRecovery();
  return (
    <>
      <meta name="robots" content="noindex" />
      <Outlet />
      <Toaster />
    </>
  );
}
