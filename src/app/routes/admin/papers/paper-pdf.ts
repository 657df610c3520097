import { sendDownload } from "../../../download";
import type { Route } from "./+types/paper-pdf";

export function loader(args: Route.LoaderArgs) {
  return sendDownload(args, "admin", () => args.context.api.papers.getPdf(args.params));
}
