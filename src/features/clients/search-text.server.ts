import { domainToUnicode } from "node:url";
import { findableText } from "~/platform/search-words";

type Findable = {
  firstName: string;
  lastName: string;
  businessName?: string | null;
  phone?: string | null;
};

/** What a client can be found by. A punycode domain is also found as its owner writes it. */
export function searchTextOf(client: Findable, addresses: string[]): string {
  const { firstName, lastName, businessName, phone } = client;
  const readable = addresses
    .filter((address) => address.includes("xn--"))
    .map((address) => address.replace(/(?<=@).*/, (domain) => domainToUnicode(domain)));
  return findableText([firstName, lastName, businessName], [...addresses, phone, ...readable]);
}
