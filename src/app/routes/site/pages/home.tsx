import { HomePage } from "~/features/site/ui/home/home-page";
import { OrganizationData } from "~/features/site/ui/pieces/structured-data";
import { pageData, pageMeta } from "../page";
import type { Route } from "./+types/home";

export async function loader({ context }: Route.LoaderArgs) {
  return pageData(context, "home", await context.api.site.getHomePage());
}
export const meta: Route.MetaFunction = pageMeta;

export default function HomeRoute({ loaderData }: Route.ComponentProps) {
  return (
    <>
      <HomePage content={loaderData.content} />
      <OrganizationData url={loaderData.url} />
    </>
  );
}
