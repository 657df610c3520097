import { marketingConsents } from "~/features/site/tables.server";
import { picture, rowOf, rowsIn } from "./row";
import { office } from "./scenes";

const person = { firstName: "Nora", email: "nora@example.com" };
const request = { ...person, resource: "case-studies" as const, wantsMarketing: true };
const redirect = { from: "/old-prices", to: "/services" };

export const siteWrites = rowsIn(office, {
  "site.countVisit": ({ visitor }) => [visitor, { landingPage: "/", source: "direct" }],
  "site.sendMessage": ({ visitor }) => [visitor, { ...person, message: "Do you work weekends?" }],
  "site.requestResource": ({ visitor }) => [visitor, request],
  "site.unsubscribe": async ({ agency, visitor }) => {
    await visitor.site.requestResource(request);
    return [visitor, { token: (await rowOf(agency, marketingConsents)).token }];
  },
  "site.saveDocument": async ({ owner }) => {
    const { version, content } = await owner.site.getDocument({ key: "about" });
    return [owner, { key: "about", version, content }];
  },
  "site.restoreOriginal": async ({ owner }) => {
    const { version, content } = await owner.site.getDocument({ key: "about" });
    await owner.site.saveDocument({ key: "about", version, content });
    return [owner, { key: "about", version: version + 1 }];
  },
  "site.uploadImage": async ({ owner }) => [owner, { file: await picture() }],
  "site.addRedirect": ({ owner }) => [owner, redirect],
  "site.removeRedirect": async ({ owner }) => {
    await owner.site.addRedirect(redirect);
    return [owner, { fromPath: redirect.from }];
  },
});
