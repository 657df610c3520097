import { ContentCreativePage } from "~/features/site/ui/services/content-creative";
import { ServiceData } from "~/features/site/ui/pieces/structured-data";
import { loadPage, pageMeta } from "../page";
import type { Route } from "./+types/content-creative";

export const loader = ({ context }: Route.LoaderArgs) => loadPage(context, "content-creative");
export const meta: Route.MetaFunction = pageMeta;

export default function ContentCreativeRoute({ loaderData }: Route.ComponentProps) {
  return (
    <>
      <ContentCreativePage content={loaderData.content} />
      <ServiceData {...loaderData} />
    </>
  );
}
