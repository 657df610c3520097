import { CSV_TYPE } from "~/platform/write-csv";
import { queryOf, sendDownload } from "../../../download";
import type { Route } from "./+types/export";

/** The clients that the address's filters select or, with `refusedBy`, an import's refused rows. */
export function loader(args: Route.LoaderArgs) {
  const { refusedBy, ...filter } = queryOf(args);
  const { imports } = args.context.api;
  return sendDownload(args, "admin", async () => ({
    name: refusedBy ? "refused-rows.csv" : "clients.csv",
    type: CSV_TYPE,
    pieces: await (refusedBy
      ? imports.refusedRows({ id: refusedBy })
      : imports.exportClients(filter)),
  }));
}
