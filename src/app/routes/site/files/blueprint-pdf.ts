import { sendDownload } from "../../../download";
import type { Route } from "./+types/blueprint-pdf";

export function loader(args: Route.LoaderArgs) {
  return sendDownload(args, "anyone", async () => {
    const pdf = await args.context.api.site.printBlueprint({
      answers: new URL(args.request.url).search,
    });
    return new File([pdf], "delegation-blueprint.pdf", { type: pdf.type });
  });
}
