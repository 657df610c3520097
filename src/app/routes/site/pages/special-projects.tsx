import { SpecialProjectsPage } from "~/features/site/ui/services/special-projects";
import { ServiceData } from "~/features/site/ui/pieces/structured-data";
import { loadPage, pageMeta } from "../page";
import type { Route } from "./+types/special-projects";

export const loader = ({ context }: Route.LoaderArgs) => loadPage(context, "special-projects");
export const meta: Route.MetaFunction = pageMeta;

export default function SpecialProjectsRoute({ loaderData }: Route.ComponentProps) {
  return (
    <>
      <SpecialProjectsPage content={loaderData.content} />
      <ServiceData {...loaderData} />
    </>
  );
}
