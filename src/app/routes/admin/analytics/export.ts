import { isRefusal } from "~/platform/api/client";
import { asDownload } from "~/platform/download";
import { requireRole } from "../../../require-role";
import type { Route } from "./+types/export";

export async function loader({ request, context }: Route.LoaderArgs) {
  requireRole("admin", request, context);
  const { exportRecords } = context.api.insights;
  // The procedure checks what the address holds.
  const asked: unknown = Object.fromEntries(new URL(request.url).searchParams);
  try {
    return asDownload(await exportRecords(asked as Parameters<typeof exportRecords>[0]));
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return new Response(error.message, { status: error.status });
  }
}
