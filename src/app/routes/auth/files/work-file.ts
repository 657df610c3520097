import { sendWorkFile } from "../../../send-work-file";
import type { Route } from "./+types/work-file";

export function loader(args: Route.LoaderArgs) {
  return sendWorkFile(args, "workspace");
}
