import { href } from "react-router";
import { pageKeys, shareImagePath } from "~/features/site/pages";
import type { Route } from "./+types/share-image";
import { notFound, sendPicture } from "../../../send-picture";

export function loader({ context, params }: Route.LoaderArgs) {
  const key = pageKeys.find(
    (page) => shareImagePath(page) === href("/share/:file", { file: params.file }),
  );
  if (!key) return notFound();
  return sendPicture(context.api.site.getShareImage({ key }), { "cache-control": "no-cache" });
}
