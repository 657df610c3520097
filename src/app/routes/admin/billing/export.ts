import { isRefusal } from "~/platform/api/client";
import { asDownload } from "~/platform/download";
import { requireRole } from "../../../require-role";
import type { Route } from "./+types/export";

/** The invoices or payments that the address's filters select. */
export function loader({ request, params, context }: Route.LoaderArgs) {
  requireRole("admin", request, context);
  const filter = Object.fromEntries(new URL(request.url).searchParams);
  const of = params.of === "payments" ? "payments" : "invoices";
  return context.api.billing.exportCsv({ ...filter, of }).then(asDownload, (error: unknown) => {
    if (isRefusal(error)) return new Response(error.message, { status: error.status });
    throw error;
  });
}
