import { orNull } from "../../or-null";
import { requireRole } from "../../require-role";
import { notFound } from "../site/files/send-file";
import type { Route } from "./+types/cv";

export async function loader({ request, context, params }: Route.LoaderArgs) {
  requireRole("admin", request, context);
  const cv = await orNull(context.api.assistants.applications.getCv({ id: params.applicationId }));
  if (!cv) return notFound();
  // A stranger made this file, so it is only ever saved, and never opened as a page of ours.
  return new Response(cv, {
    headers: {
      "content-disposition": `attachment; filename*=UTF-8''${encodeURIComponent(cv.name)}`,
      "content-security-policy": "default-src 'none'; sandbox",
    },
  });
}
