import { FeedProblem } from "./model";

/** Turns a pasted address, or a redirect from `base`, into a URL that can be fetched. */
export function toFeedUrl(typed: string, base?: URL): URL {
  const address = typed.trim().replace(/^webcals?:/i, "https:");
  const url = URL.canParse(address, base?.href) ? new URL(address, base) : null;
  if (url?.protocol === "https:" || url?.protocol === "http:") return url;
  throw new FeedProblem(
    base
      ? "This address redirects to something that is not a web address."
      : "Paste an address that begins with https:// or webcal://.",
  );
}
