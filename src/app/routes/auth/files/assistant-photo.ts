import { sendPicture } from "../../../send-picture";
import type { Route } from "./+types/assistant-photo";

export function loader({ context, params }: Route.LoaderArgs) {
  return sendPicture(context.api.assistants.getPhoto({ id: params.photoId }), {
    "cache-control": "private, max-age=86400",
  });
}
