import type { Route } from "./+types/candidate-photo";
import { sendOwnPicture } from "./photo";

export function loader({ context, params }: Route.LoaderArgs) {
  return sendOwnPicture(context.api.matching.my.getPhoto({ id: params.photoId }), {
    "cache-control": "private, max-age=3600",
  });
}
