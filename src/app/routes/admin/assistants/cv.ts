import { sendDownload } from "../../../download";
import type { Route } from "./+types/cv";

export function loader(args: Route.LoaderArgs) {
  return sendDownload(args, "admin", () =>
    args.context.api.assistants.applications.getCv({ id: args.params.applicationId }),
  );
}
