import { sendDownload } from "../../../download";
import type { Route } from "./+types/test-task-file";

export function loader(args: Route.LoaderArgs) {
  return sendDownload(args, "staff", () =>
    args.context.api.matching.testTasks.getFile(args.params),
  );
}
