import type { Route } from "./+types/image";
import { notFound, sendFile } from "./send-file";

export function loader({ context, params: { id, file } }: Route.LoaderArgs) {
  const size = (["small", "large"] as const).find((name) => file === `${name}.webp`);
  if (!size) return notFound();
  return sendFile(context.api.site.getImage({ id, size }), {
    "cache-control": "public, max-age=31536000, immutable",
  });
}
