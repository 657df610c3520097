// For an address that a user typed, which must not lead this server into its own network.
import http, { type IncomingMessage, type RequestOptions } from "node:http";
import https from "node:https";
import { useAgent as filteringAgent } from "request-filtering-agent";

/** Is asked of each IP address that the socket may connect to. */
export type MayConnect = (address: { range: string }) => boolean;

export class PrivateAddressError extends Error {
  constructor() {
    super("This address is on a private network, which this server isn’t allowed to access.");
  }
}

export const isPublicAddress: MayConnect = ({ range }) => range === "unicast";

type Request = Pick<RequestOptions, "method" | "headers" | "signal"> & {
  mayConnect: MayConnect;
  body?: string | Uint8Array;
};

/** Sends one request, and follows no redirect. */
export function guardedRequest(url: URL, { mayConnect, body, ...options }: Request) {
  // Every address is left to the filter, because the agent's own refusals cannot be told from an outage.
  const agent = filteringAgent(url.href, {
    allowPrivateIPAddress: true,
    allowMetaIPAddress: true,
    filter(_, address) {
      if (!mayConnect(address)) throw new PrivateAddressError();
      return true;
    },
  });
  return new Promise<IncomingMessage>((resolve, reject) => {
    (url.protocol === "https:" ? https : http)
      .request(url, { ...options, agent }, resolve)
      .on("error", reject)
      .end(body);
  });
}
