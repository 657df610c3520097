import { HELP_QUERY_MAX_LENGTH } from "~/features/site/content/search-help";
import { HelpPage } from "~/features/site/ui/pages/help";
import { loadPage, pageMeta } from "../page";
import type { Route } from "./+types/help";

export async function loader({ context, request }: Route.LoaderArgs) {
  const typed = new URL(request.url).searchParams.get("q") ?? "";
  return {
    ...(await loadPage(context, "help")),
    query: typed.trim().slice(0, HELP_QUERY_MAX_LENGTH),
  };
}
export const meta: Route.MetaFunction = pageMeta;

export default function HelpRoute({ loaderData }: Route.ComponentProps) {
  return <HelpPage {...loaderData} />;
}
