// For an address that a user typed, which must not lead this server into its own network.
import { lookup } from "node:dns";
import http, { type IncomingMessage, type RequestOptions } from "node:http";
import https from "node:https";
import { isIP, type LookupFunction } from "node:net";
import ipaddr from "ipaddr.js";

export type MayConnect = (ipAddress: string) => boolean;

export class PrivateAddressError extends Error {
  constructor() {
    super("This address is on a private network, which this server isn’t allowed to access.");
  }
}

/** Whether the IP address is on the open internet, in whichever form it is written. */
export function isPublicAddress(address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const ip = ipaddr.process(address);
  const isAllocated = ip.kind() === "ipv4" || ip.match(ipaddr.parseCIDR("2000::/3"));
  return isAllocated && ip.range() === "unicast";
}

// The socket connects to the very addresses that were checked, so a name cannot change in between.
function guardedLookup(mayConnect: MayConnect): LookupFunction {
  return (hostname, options, done) => {
    lookup(hostname, { ...options, all: true }, (error, found) => {
      const first = error ? undefined : found[0];
      if (!first) done(error ?? new Error("The host name did not resolve to an address."), "");
      else if (!found.every(({ address }) => mayConnect(address)))
        done(new PrivateAddressError(), "");
      else if (options.all) done(null, found);
      else done(null, first.address, first.family);
    });
  };
}

type Request = Pick<RequestOptions, "method" | "headers" | "signal"> & {
  mayConnect: MayConnect;
  body?: string | Uint8Array;
};

/** Sends one request, and follows no redirect. */
export function guardedRequest(url: URL, { mayConnect, body, ...options }: Request) {
  return new Promise<IncomingMessage>((resolve, reject) => {
    // An address that is written as a number is never looked up.
    const host = url.hostname.replace(/^\[|\]$/g, "");
    if (isIP(host) && !mayConnect(host)) throw new PrivateAddressError();

    (url.protocol === "https:" ? https : http)
      .request(url, { ...options, agent: false, lookup: guardedLookup(mayConnect) }, resolve)
      .on("error", reject)
      .end(body);
  });
}
