import { CustomerServicePage } from "~/features/site/ui/services/customer-service";
import { ServiceData } from "~/features/site/ui/pieces/structured-data";
import { loadPage, pageMeta } from "../page";
import type { Route } from "./+types/customer-service";

export const loader = ({ context }: Route.LoaderArgs) => loadPage(context, "customer-service");
export const meta: Route.MetaFunction = pageMeta;

export default function CustomerServiceRoute({ loaderData }: Route.ComponentProps) {
  return (
    <>
      <CustomerServicePage content={loaderData.content} />
      <ServiceData {...loaderData} />
    </>
  );
}
