import { sendDownload } from "../../../download";
import type { Route } from "./+types/tax-form";

export function loader(args: Route.LoaderArgs) {
  return sendDownload(args, "admin", () => args.context.api.papers.taxForms.getFile(args.params));
}
