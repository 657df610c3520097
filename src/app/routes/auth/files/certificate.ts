import { sendDownload } from "../../../download";
import type { Route } from "./+types/certificate";

export function loader(args: Route.LoaderArgs) {
  return sendDownload(args, "staff", () => args.context.api.training.getCertificate(args.params));
}
