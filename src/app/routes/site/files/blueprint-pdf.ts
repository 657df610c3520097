import type { Route } from "./+types/blueprint-pdf";
import { sendFile } from "./send-file";

export function loader({ context, request }: Route.LoaderArgs) {
  return sendFile(context.api.site.printBlueprint({ answers: new URL(request.url).search }), {
    "content-disposition": 'attachment; filename="delegation-blueprint.pdf"',
    "x-robots-tag": "noindex",
  });
}
