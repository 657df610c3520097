import { ProcessPage } from "~/features/site/ui/pages/process";
import { loadPage, pageMeta } from "../page";
import type { Route } from "./+types/process";

export const loader = ({ context }: Route.LoaderArgs) => loadPage(context, "process");
export const meta: Route.MetaFunction = pageMeta;

export default function ProcessRoute({ loaderData }: Route.ComponentProps) {
  return <ProcessPage content={loaderData.content} />;
}
