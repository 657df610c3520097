import { ORPCError } from "@orpc/client";
import { importKinds } from "~/features/imports/model";
import { templateHeaders } from "~/features/imports/templates";
import { csvFile } from "~/platform/write-csv";
import { sendDownload } from "../../../download";
import type { Route } from "./+types/import-template";

export function loader(args: Route.LoaderArgs) {
  return sendDownload(args, "admin", () => {
    const kind = importKinds.find((one) => one === args.params.kind);
    if (!kind) throw new ORPCError("NOT_FOUND", { message: "Template not found" });
    return csvFile(`${kind}.csv`, [templateHeaders[kind]]);
  });
}
