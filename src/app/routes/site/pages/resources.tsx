import { ResourcesPage } from "~/features/site/ui/pages/resources";
import { loadPage, pageMeta } from "../page";
import type { Route } from "./+types/resources";

export const loader = ({ context }: Route.LoaderArgs) => loadPage(context, "resources");
export const meta: Route.MetaFunction = pageMeta;

export default function ResourcesRoute({ loaderData }: Route.ComponentProps) {
  return <ResourcesPage content={loaderData.content} />;
}
