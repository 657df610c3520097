import { importKinds } from "~/features/imports/model";
import { templateHeaders } from "~/features/imports/templates";
import { asDownload } from "~/platform/download";
import { csvFile } from "~/platform/write-csv";
import { requireRole } from "../../../require-role";
import type { Route } from "./+types/import-template";

export function loader({ request, context, params }: Route.LoaderArgs) {
  requireRole("admin", request, context);
  const kind = importKinds.find((one) => one === params.kind);
  if (!kind) return new Response("Template not found", { status: 404 });
  return asDownload(csvFile(`${kind}.csv`, [templateHeaders[kind]]));
}
