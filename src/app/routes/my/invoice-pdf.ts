import { asDownload } from "~/platform/download";
import { orNull } from "../../or-null";
import { orSignIn } from "./page";
import type { Route } from "./+types/invoice-pdf";

export async function loader({ request, params, context }: Route.LoaderArgs) {
  const file = await orNull(orSignIn(request, context.api.billing.my.getPdf(params)));
  return file ? asDownload(file) : new Response("We couldn’t find that invoice.", { status: 404 });
}
