import { href } from "react-router";
import { pageKeys, shareImagePath } from "~/features/site/pages";
import type { Route } from "./+types/share-image";
import { notFound, sendFile } from "./send-file";

export function loader({ context, params }: Route.LoaderArgs) {
  const key = pageKeys.find(
    (page) => shareImagePath(page) === href("/share/:file", { file: params.file }),
  );
  if (!key) return notFound();
  return sendFile(context.api.site.getShareImage({ key }), { "cache-control": "no-cache" });
}
