import type { AppLoadContext, MetaDescriptor } from "react-router";
import type { PageContent } from "~/features/site/content/model";
import type { Documents } from "~/features/site/content/originals";
import { type PageKey, pages, shareImagePath } from "~/features/site/pages";
import { pageTitle } from "../../page-title";

/** A page's content, with what its `meta` needs. */
export function pageData<Content extends PageContent>(
  context: AppLoadContext,
  key: PageKey,
  content: Content,
) {
  return {
    content,
    url: context.publicUrl + pages[key].path,
    shareImageUrl: context.publicUrl + shareImagePath(key),
  };
}

export async function loadPage<Key extends PageKey>(context: AppLoadContext, key: Key) {
  return pageData(context, key, (await context.api.site.getPage({ key })) as Documents[Key]);
}

/** What `pageMeta` needs for a page that the owner does not edit. It shares the home page's picture. */
export function fixedPageData(
  context: AppLoadContext,
  path: string,
  searchListing: PageContent["searchListing"],
) {
  return {
    content: { searchListing },
    url: context.publicUrl + path,
    shareImageUrl: context.publicUrl + shareImagePath("home"),
  };
}

type MetaArgs = {
  loaderData?: { content: Pick<PageContent, "searchListing">; url: string; shareImageUrl: string };
  matches: Parameters<typeof pageTitle>[1];
};

/** What search engines and link previews read. */
export function pageMeta({ loaderData, matches }: MetaArgs): MetaDescriptor[] {
  if (!loaderData) return [];
  const { content, url, shareImageUrl } = loaderData;
  const { description } = content.searchListing;
  const { title } = pageTitle(content.searchListing.pageTitle, matches);
  return [
    { title },
    { name: "description", content: description },
    { tagName: "link", rel: "canonical", href: url },
    { property: "og:type", content: "website" },
    { property: "og:title", content: title },
    { property: "og:description", content: description },
    { property: "og:url", content: url },
    { property: "og:image", content: shareImageUrl },
    { property: "og:image:width", content: "1200" },
    { property: "og:image:height", content: "630" },
    { name: "twitter:card", content: "summary_large_image" },
  ];
}

/** For a page that no search engine should list. */
export function unlistedMeta(title: string, matches: MetaArgs["matches"]): MetaDescriptor[] {
  return [pageTitle(title, matches), { name: "robots", content: "noindex" }];
}
