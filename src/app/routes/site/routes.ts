import { index, layout, route } from "@react-router/dev/routes";
import {
  BLUEPRINT_PDF_PATH,
  MAILING_LIST_PATH,
  pageKeys,
  pages,
  RESOURCE_REQUEST_PATH,
} from "../../../features/site/pages";

const file = (name: string) => `routes/site/${name}`;

export const siteRoutes = [
  layout(file("layout.tsx"), [
    ...pageKeys.map((key) =>
      key === "home"
        ? index(file("pages/home.tsx"))
        : route(pages[key].path, file(`pages/${key}.tsx`)),
    ),
    route(RESOURCE_REQUEST_PATH, file("resource-request.tsx")),
    route("/unsubscribe/:token", file("unsubscribe.tsx")),
    route("*", file("not-found.tsx")),
  ]),
  route(BLUEPRINT_PDF_PATH, file("files/blueprint-pdf.ts")),
  route(MAILING_LIST_PATH, file("files/mailing-list.ts")),
  route("/images/:id/:file", file("files/image.ts")),
  route("/share/:file", file("files/share-image.ts")),
  route("/sitemap.xml", file("files/sitemap.ts")),
  route("/robots.txt", file("files/robots.ts")),
];
