import { sendDownload } from "../../download";
import type { Route } from "./+types/paper-pdf";

export function loader(args: Route.LoaderArgs) {
  return sendDownload(args, "staff", () => args.context.api.papers.mine.getPdf(args.params));
}
