import { Outlet } from "react-router";
import { SiteFrame } from "~/features/site/ui/frame/site-frame";
import stylesheet from "~/features/site/ui/styles/site.css?url";
import { dateIn } from "~/platform/time/format";
import { fontLinks } from "~/ui/site/font-links";
import type { Route } from "./+types/layout";

export const links: Route.LinksFunction = () => [
  { rel: "stylesheet", href: stylesheet },
  ...fontLinks,
];

// Asked for afresh each time, so that an edit shows; unlike no-store, it keeps Back instant.
export const headers: Route.HeadersFunction = () => ({ "cache-control": "no-cache" });

export async function loader({ context }: Route.LoaderArgs) {
  const { timeZone } = await context.api.settings.getAgency();
  return {
    brand: await context.api.site.getBrand(),
    year: dateIn(context.now, timeZone).slice(0, 4),
  };
}

export default function SiteLayout({ loaderData }: Route.ComponentProps) {
  return (
    <SiteFrame {...loaderData}>
      <Outlet />
    </SiteFrame>
  );
}
