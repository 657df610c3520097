import { errorCode } from "~/platform/api/client";
import { requireRole } from "../../../require-role";
import type { Route } from "./+types/client-data";

export async function loader({ request, context, params }: Route.LoaderArgs) {
  requireRole("admin", request, context);
  try {
    const data = await context.api.workflows.exportClientData({ id: params.clientId });
    return new Response(JSON.stringify(data, null, 2), {
      headers: {
        "content-type": "application/json; charset=utf-8",
        "content-disposition": 'attachment; filename="client-data.json"',
        "cache-control": "no-store",
      },
    });
  } catch (error) {
    if (errorCode(error) === "NOT_FOUND") return new Response("Client not found", { status: 404 });
    throw error;
  }
}
