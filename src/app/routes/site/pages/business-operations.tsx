import { BusinessOperationsPage } from "~/features/site/ui/services/business-operations";
import { ServiceData } from "~/features/site/ui/pieces/structured-data";
import { loadPage, pageMeta } from "../page";
import type { Route } from "./+types/business-operations";

export const loader = ({ context }: Route.LoaderArgs) => loadPage(context, "business-operations");
export const meta: Route.MetaFunction = pageMeta;

export default function BusinessOperationsRoute({ loaderData }: Route.ComponentProps) {
  return (
    <>
      <BusinessOperationsPage content={loaderData.content} />
      <ServiceData {...loaderData} />
    </>
  );
}
