import { asDownload } from "~/platform/download";
import { orNull } from "../../../or-null";
import { requireRole } from "../../../require-role";
import { notFound } from "../../site/files/send-file";
import type { Route } from "./+types/cv";

export async function loader({ request, context, params }: Route.LoaderArgs) {
  requireRole("admin", request, context);
  const cv = await orNull(context.api.assistants.applications.getCv({ id: params.applicationId }));
  return cv ? asDownload(cv) : notFound();
}
