import { CaseStudiesPage } from "~/features/site/ui/pages/case-studies";
import { pageData, pageMeta } from "../page";
import type { Route } from "./+types/case-studies";

export async function loader({ context }: Route.LoaderArgs) {
  return pageData(context, "case-studies", await context.api.site.getCaseStudies());
}
export const meta: Route.MetaFunction = pageMeta;

export default function CaseStudiesRoute({ loaderData }: Route.ComponentProps) {
  return <CaseStudiesPage content={loaderData.content} />;
}
