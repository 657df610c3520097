import { queryOf, sendDownload } from "../../../download";
import type { Route } from "./+types/export";

export function loader(args: Route.LoaderArgs) {
  return sendDownload(args, "admin", () => args.context.api.insights.exportRecords(queryOf(args)));
}
