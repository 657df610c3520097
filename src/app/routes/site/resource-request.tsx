import { redirect } from "react-router";
import { ResourceRequestPage } from "~/features/site/ui/leads/notices";
import { requestPath } from "~/features/site/ui/leads/resource-offer";
import { pages, resourceKeys } from "~/features/site/pages";
import type { Route } from "./+types/resource-request";
import { unlistedMeta } from "./page";
import { submitForm } from "./plain-form";

export function loader({ request }: Pick<Route.LoaderArgs, "request">) {
  const query = new URL(request.url).searchParams;
  const resource = resourceKeys.find((key) => key === query.get("resource"));
  if (!resource) throw redirect(pages.resources.path);
  return { resource, answers: query.get("answers") ?? "", isSent: query.has("sent") };
}

export const meta: Route.MetaFunction = ({ matches }) => unlistedMeta("Get it by email", matches);

export function action({ context, request }: Route.ActionArgs) {
  const { resource, answers } = loader({ request });
  return submitForm(request, `${requestPath({ resource, answers })}&sent`, (sender, typed) =>
    context.api.site.requestResource({
      ...sender,
      resource,
      answers,
      wantsMarketing: Boolean(typed.wantsMarketing),
    }),
  );
}

export default function ResourceRequestRoute({ loaderData, actionData }: Route.ComponentProps) {
  return <ResourceRequestPage {...loaderData} refusal={actionData} />;
}
