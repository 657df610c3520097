import type { Route } from "./+types/team-photo";
import { sendOwnPicture } from "./photo";

export function loader({ context, params }: Route.LoaderArgs) {
  return sendOwnPicture(context.api.my.getPhoto({ id: params.photoId }));
}
