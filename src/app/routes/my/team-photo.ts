import { sendFile } from "../site/files/send-file";
import type { Route } from "./+types/team-photo";

export function loader({ context, params }: Route.LoaderArgs) {
  return sendFile(context.api.my.getPhoto({ id: params.photoId }), {});
}
