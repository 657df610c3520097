import { requireRole } from "../../../require-role";
import { staffDownload } from "../../auth/files/staff-download";
import type { Route } from "./+types/invoice-pdf";

export function loader({ request, params, context }: Route.LoaderArgs) {
  requireRole("admin", request, context);
  return staffDownload(context, () => context.api.billing.getPdf(params));
}
