import ipaddr from "ipaddr.js";
import { FeedProblem } from "./model";

/** Whether the IP address is on the open internet, in whichever form it is written. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const ip = ipaddr.process(address);
  const isAllocated = ip.kind() === "ipv4" || ip.match(ipaddr.parseCIDR("2000::/3"));
  return isAllocated && ip.range() === "unicast";
}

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
