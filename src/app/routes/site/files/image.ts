import type { Route } from "./+types/image";
import { notFound, sendPicture } from "../../../send-picture";

export function loader({ context, params: { id, file } }: Route.LoaderArgs) {
  const size = (["small", "large"] as const).find((name) => file === `${name}.webp`);
  if (!size) return notFound();
  return sendPicture(context.api.site.getImage({ id, size }), {
    "cache-control": "public, max-age=31536000, immutable",
  });
}
