import { sendPicture } from "../../send-picture";
import type { Route } from "./+types/team-photo";

export function loader({ context, params }: Route.LoaderArgs) {
  return sendPicture(context.api.my.getPhoto({ id: params.photoId }));
}
