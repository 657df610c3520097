import { FaqPage } from "~/features/site/ui/pages/faq";
import { loadPage, pageMeta } from "../page";
import type { Route } from "./+types/faq";

export const loader = ({ context }: Route.LoaderArgs) => loadPage(context, "faq");
export const meta: Route.MetaFunction = pageMeta;

export default function FaqRoute({ loaderData }: Route.ComponentProps) {
  return <FaqPage content={loaderData.content} />;
}
