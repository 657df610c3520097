import { sendDownload } from "../../download";
import type { Route } from "./+types/paper-pdf";

export function loader(args: Route.LoaderArgs) {
  return sendDownload(args, "client", () => args.context.api.papers.my.getPdf(args.params));
}
