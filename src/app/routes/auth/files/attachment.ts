import { sendDownload } from "../../../download";
import type { Route } from "./+types/attachment";

export function loader(args: Route.LoaderArgs) {
  return sendDownload(args, "staff", () => args.context.api.training.getAttachment(args.params));
}
