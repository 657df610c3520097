import { MarketingSocialMediaPage } from "~/features/site/ui/services/marketing-social-media";
import { ServiceData } from "~/features/site/ui/pieces/structured-data";
import { loadPage, pageMeta } from "../page";
import type { Route } from "./+types/marketing-social-media";

export const loader = ({ context }: Route.LoaderArgs) =>
  loadPage(context, "marketing-social-media");
export const meta: Route.MetaFunction = pageMeta;

export default function MarketingSocialMediaRoute({ loaderData }: Route.ComponentProps) {
  return (
    <>
      <MarketingSocialMediaPage content={loaderData.content} />
      <ServiceData {...loaderData} />
    </>
  );
}
