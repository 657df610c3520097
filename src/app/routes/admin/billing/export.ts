import { queryOf, sendDownload } from "../../../download";
import type { Route } from "./+types/export";

/** The invoices or payments that the address's filters select. */
export function loader(args: Route.LoaderArgs) {
  const filter = queryOf(args);
  const of = args.params.of === "payments" ? "payments" : "invoices";
  return sendDownload(args, "admin", () => args.context.api.billing.exportCsv({ ...filter, of }));
}
