import { Readable } from "node:stream";
import { isRefusal } from "~/platform/api/client";
import { requireRole } from "../../../require-role";
import type { Route } from "./+types/backup-file";

export async function loader({ request, context, params }: Route.LoaderArgs) {
  requireRole("admin", request, context);
  // Nobody would read the answer to a HEAD, and the snapshot would stay open.
  if (request.method !== "GET")
    return new Response(null, { status: 405, headers: { allow: "GET" } });
  try {
    const { name, pieces } = await context.api.backups.download({ name: params.name });
    const body = Readable.toWeb(Readable.from(pieces, { objectMode: false })) as ReadableStream;
    return new Response(body, {
      headers: {
        "content-type": "application/octet-stream",
        "content-disposition": `attachment; filename="${name}"`,
      },
    });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return new Response(error.message, { status: error.status });
  }
}
