import { TermsPage } from "~/features/site/ui/pages/legal";
import { loadPage, pageMeta } from "../page";
import type { Route } from "./+types/terms";

export const loader = ({ context }: Route.LoaderArgs) => loadPage(context, "terms");
export const meta: Route.MetaFunction = pageMeta;

export default function TermsRoute({ loaderData }: Route.ComponentProps) {
  return <TermsPage content={loaderData.content} />;
}
