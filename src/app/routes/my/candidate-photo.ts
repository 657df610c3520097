import { sendPicture } from "../../send-picture";
import type { Route } from "./+types/candidate-photo";

export function loader({ context, params }: Route.LoaderArgs) {
  return sendPicture(context.api.matching.my.getPhoto({ id: params.photoId }), {
    "cache-control": "private, max-age=3600",
  });
}
