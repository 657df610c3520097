import { AboutPage } from "~/features/site/ui/pages/about";
import { loadPage, pageMeta } from "../page";
import type { Route } from "./+types/about";

export const loader = ({ context }: Route.LoaderArgs) => loadPage(context, "about");
export const meta: Route.MetaFunction = pageMeta;

export default function AboutRoute({ loaderData }: Route.ComponentProps) {
  return <AboutPage content={loaderData.content} />;
}
