import { sendDownload } from "../../../download";
import type { Route } from "./+types/invoice-pdf";

export function loader(args: Route.LoaderArgs) {
  return sendDownload(args, "admin", () => args.context.api.billing.getPdf(args.params));
}
