import { isIPv4, isIPv6 } from "node:net";

type Connection = { socketAddress: string; forwardedFor?: string; trustedProxies: number };

// One home or phone holds a whole /64, so its addresses count as one caller.
function networkOf(ipv6: string): string {
  const [head = [], tail = []] = ipv6.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0");
  const groups = [...head, ...zeros, ...tail].slice(0, 4);
  return `${groups.map((group) => Number.parseInt(group, 16).toString(16)).join(":")}::`;
}

/**
 * Who is calling, for rate limits. Each trusted proxy appends the address that it heard from;
 * whatever stands further left in the header was written by the caller.
 */
export function callerAddress({ socketAddress, forwardedFor, trustedProxies }: Connection): string {
  const hops = [...(forwardedFor?.split(",") ?? []), socketAddress];
  const hop = (hops.at(-1 - trustedProxies) ?? socketAddress).trim();
  const ipv4 = /^(?:::ffff:)?([\d.]+)(?::\d+)?$/i.exec(hop)?.[1];
  if (ipv4 && isIPv4(ipv4)) return ipv4;
  const ipv6 = hop.replace(/^\[(.+)\](:\d+)?$/, "$1");
  return isIPv6(ipv6) ? networkOf(ipv6) : socketAddress;
}
