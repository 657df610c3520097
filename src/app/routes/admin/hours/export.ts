import { queryOf, sendDownload } from "../../../download";
import type { Route } from "./+types/export";

export function loader(args: Route.LoaderArgs) {
  const { report } = args.context.api.hours;
  const filter: unknown = queryOf(args);
  return sendDownload(args, "admin", () =>
    report.export(filter as Parameters<typeof report.export>[0]),
  );
}
