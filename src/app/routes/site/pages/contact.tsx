import { ContactPage } from "~/features/site/ui/leads/contact-page";
import { pages } from "~/features/site/pages";
import { loadPage, pageMeta } from "../page";
import { submitForm } from "../plain-form";
import type { Route } from "./+types/contact";

export async function loader({ context, request }: Route.LoaderArgs) {
  return {
    ...(await loadPage(context, "contact")),
    isSent: new URL(request.url).searchParams.has("sent"),
  };
}
export const meta: Route.MetaFunction = pageMeta;

export function action({ context, request }: Route.ActionArgs) {
  return submitForm(request, `${pages.contact.path}?sent`, (sender, { message = "" }) =>
    context.api.site.sendMessage({ ...sender, message }),
  );
}

export default function ContactRoute({ loaderData, actionData }: Route.ComponentProps) {
  return <ContactPage {...loaderData} refusal={actionData} />;
}
