import { sendDownload } from "../../../download";
import type { Route } from "./+types/client-files-zip";

export function loader(args: Route.LoaderArgs) {
  return sendDownload(args, "admin", async () => ({
    name: "client-files.zip",
    type: "application/zip",
    pieces: await args.context.api.workflows.exportClientFiles({ id: args.params.clientId }),
  }));
}
