import { sendDownload } from "../../../download";
import type { Route } from "./+types/backup-file";

export function loader(args: Route.LoaderArgs) {
  return sendDownload(args, "admin", async () => ({
    ...(await args.context.api.backups.download({ name: args.params.name })),
    type: "application/octet-stream",
  }));
}
