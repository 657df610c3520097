import { sendDownload } from "../../../download";
import type { Route } from "./+types/client-data";

export function loader(args: Route.LoaderArgs) {
  return sendDownload(args, "admin", async () => {
    const data = await args.context.api.workflows.exportClientData({ id: args.params.clientId });
    return new File([JSON.stringify(data, null, 2)], "client-data.json", {
      type: "application/json; charset=utf-8",
    });
  });
}
