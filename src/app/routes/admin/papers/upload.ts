import { sendDownload } from "../../../download";
import type { Route } from "./+types/upload";

export function loader(args: Route.LoaderArgs) {
  return sendDownload(args, "admin", () => args.context.api.papers.uploads.getFile(args.params));
}
