import { indexedPaths } from "~/features/site/pages";
import type { Route } from "./+types/sitemap";

export function loader({ context }: Route.LoaderArgs) {
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...indexedPaths.map((path) => `  <url><loc>${context.publicUrl}${path}</loc></url>`),
    "</urlset>",
  ];
  return new Response(`${lines.join("\n")}\n`, {
    headers: { "content-type": "application/xml; charset=utf-8" },
  });
}
