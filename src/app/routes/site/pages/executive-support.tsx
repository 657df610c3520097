import { ExecutiveSupportPage } from "~/features/site/ui/services/executive-support";
import { ServiceData } from "~/features/site/ui/pieces/structured-data";
import { loadPage, pageMeta } from "../page";
import type { Route } from "./+types/executive-support";

export const loader = ({ context }: Route.LoaderArgs) => loadPage(context, "executive-support");
export const meta: Route.MetaFunction = pageMeta;

export default function ExecutiveSupportRoute({ loaderData }: Route.ComponentProps) {
  return (
    <>
      <ExecutiveSupportPage content={loaderData.content} />
      <ServiceData {...loaderData} />
    </>
  );
}
