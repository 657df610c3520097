import { queryOf, sendDownload } from "../../../download";
import type { Route } from "./+types/export";

export function loader(args: Route.LoaderArgs) {
  const { exportRecords } = args.context.api.insights;
  const asked: unknown = queryOf(args);
  return sendDownload(args, "admin", () =>
    exportRecords(asked as Parameters<typeof exportRecords>[0]),
  );
}
