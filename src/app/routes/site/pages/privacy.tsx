import { PrivacyPage } from "~/features/site/ui/pages/legal";
import { loadPage, pageMeta } from "../page";
import type { Route } from "./+types/privacy";

export const loader = ({ context }: Route.LoaderArgs) => loadPage(context, "privacy");
export const meta: Route.MetaFunction = pageMeta;

export default function PrivacyRoute({ loaderData }: Route.ComponentProps) {
  return <PrivacyPage content={loaderData.content} />;
}
