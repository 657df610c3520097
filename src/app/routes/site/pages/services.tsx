import { ServicesPage } from "~/features/site/ui/services/overview";
import { loadPage, pageMeta } from "../page";
import type { Route } from "./+types/services";

export const loader = ({ context }: Route.LoaderArgs) => loadPage(context, "services");
export const meta: Route.MetaFunction = pageMeta;

export default function ServicesRoute({ loaderData }: Route.ComponentProps) {
  return <ServicesPage content={loaderData.content} />;
}
