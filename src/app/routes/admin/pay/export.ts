import { ORPCError } from "@orpc/client";
import { sendDownload } from "../../../download";
import type { Route } from "./+types/export";

export function loader(args: Route.LoaderArgs) {
  return sendDownload(args, "admin", () => {
    // Exporting clears the run's warning to export again, so another website's link must not do it.
    const source = args.request.headers.get("sec-fetch-site");
    if (source === "cross-site" || source === "same-site") {
      throw new ORPCError("FORBIDDEN", { message: "Open the pay run and choose Export CSV." });
    }
    return args.context.api.pay.exportRun({ id: args.params.runId });
  });
}
