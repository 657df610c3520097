import { lookup } from "node:dns";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { isIP, type LookupFunction } from "node:net";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { SECOND_MS } from "~/platform/time/durations";
import { toFeedUrl } from "./address-guard";
import { FEED_MAX_MEGABYTES, FeedProblem } from "./model";

const MAX_BYTES = FEED_MAX_MEGABYTES * 1024 * 1024;
const MAX_REDIRECTS = 5;

type MayConnect = (ipAddress: string) => boolean;

const privateAddress = () =>
  new FeedProblem(
    "This address is on a private network, which this server isn’t allowed to access.",
  );

const tooLarge = () =>
  new FeedProblem(`The calendar is larger than the ${FEED_MAX_MEGABYTES} MB limit.`);

// The socket connects to the very addresses that were checked, so a name cannot change in between.
function guardedLookup(mayConnect: MayConnect): LookupFunction {
  return (hostname, options, done) => {
    lookup(hostname, { ...options, all: true }, (error, found) => {
      const first = error ? undefined : found[0];
      if (!first) done(error ?? new Error("The host name did not resolve to an address."), "");
      else if (!found.every(({ address }) => mayConnect(address))) done(privateAddress(), "");
      else if (options.all) done(null, found);
      else done(null, first.address, first.family);
    });
  };
}

function request(url: URL, mayConnect: MayConnect, signal: AbortSignal): Promise<IncomingMessage> {
  // An address that is written as a number is never looked up.
  const host = url.hostname.replace(/^\[|\]$/g, "");
  if (isIP(host) && !mayConnect(host)) throw privateAddress();

  const options = {
    signal,
    agent: false,
    lookup: guardedLookup(mayConnect),
    headers: { accept: "text/calendar, */*", "accept-encoding": "gzip", "user-agent": "Alongside" },
  };
  return new Promise((resolve, reject) => {
    (url.protocol === "https:" ? https : http).get(url, options, resolve).on("error", reject);
  });
}

async function readBody(response: IncomingMessage): Promise<Buffer> {
  if (Number(response.headers["content-length"]) > MAX_BYTES) throw tooLarge();
  // The limit is on what comes out, since a small download can unpack into a huge one.
  const body: Readable =
    response.headers["content-encoding"] === "gzip"
      ? pipeline(response, createGunzip(), () => undefined)
      : response;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_BYTES) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function refusal(status: number): FeedProblem {
  return new FeedProblem(
    [401, 403, 404, 410].includes(status)
      ? `The calendar service does not accept this address (error ${status}). It may have been reset: copy it again.`
      : `The calendar service returned error ${status}.`,
  );
}

async function follow(url: URL, mayConnect: MayConnect, signal: AbortSignal): Promise<Buffer> {
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await request(url, mayConnect, signal);
    try {
      const { statusCode = 0, headers } = response;
      if (statusCode === 200) return await readBody(response);
      if (statusCode < 300 || statusCode > 399 || !headers.location) throw refusal(statusCode);
      url = toFeedUrl(headers.location, url);
    } finally {
      response.destroy();
    }
  }
  throw new FeedProblem("The address redirects too many times.");
}

export async function fetchFeed(url: URL, mayConnect: MayConnect, timeLimitMs = 15 * SECOND_MS) {
  const signal = AbortSignal.timeout(timeLimitMs);
  try {
    return await follow(url, mayConnect, signal);
  } catch (cause) {
    if (cause instanceof FeedProblem) throw cause;
    const message = signal.aborted
      ? "The calendar service took too long to respond."
      : "We couldn’t reach the calendar service at that address.";
    throw new FeedProblem(message, { cause });
  }
}
