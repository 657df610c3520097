import { MasterclassPage } from "~/features/site/ui/pages/masterclass";
import { loadPage, pageMeta } from "../page";
import type { Route } from "./+types/video-masterclass";

export const loader = ({ context }: Route.LoaderArgs) => loadPage(context, "video-masterclass");
export const meta: Route.MetaFunction = pageMeta;

export default function MasterclassRoute({ loaderData }: Route.ComponentProps) {
  return <MasterclassPage content={loaderData.content} />;
}
