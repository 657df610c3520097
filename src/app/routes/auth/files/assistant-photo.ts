import { sendFile } from "../../site/files/send-file";
import type { Route } from "./+types/assistant-photo";

export function loader({ context, params }: Route.LoaderArgs) {
  return sendFile(context.api.assistants.getPhoto({ id: params.photoId }), {
    "cache-control": "private, max-age=86400",
  });
}
