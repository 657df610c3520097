import { sendDownload } from "../../download";
import type { Route } from "./+types/invoice-pdf";

export function loader(args: Route.LoaderArgs) {
  return sendDownload(args, "client", () => args.context.api.billing.my.getPdf(args.params));
}
