import type { IncomingMessage } from "node:http";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import {
  guardedRequest,
  type MayConnect,
  PrivateAddressError,
} from "~/platform/guarded-request.server";
import { SECOND_MS } from "~/platform/time/durations";
import { toFeedUrl } from "./feed-url";
import { FEED_MAX_MEGABYTES, FeedProblem } from "./model";

const MAX_BYTES = FEED_MAX_MEGABYTES * 1024 * 1024;
const MAX_REDIRECTS = 5;

const HEADERS = {
  accept: "text/calendar, */*",
  "accept-encoding": "gzip",
  "user-agent": "Alongside",
};

const tooLarge = () =>
  new FeedProblem(`The calendar is larger than the ${FEED_MAX_MEGABYTES} MB limit.`);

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
    const response = await guardedRequest(url, { mayConnect, signal, headers: HEADERS });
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
    if (cause instanceof PrivateAddressError) throw new FeedProblem(cause.message);
    const message = signal.aborted
      ? "The calendar service took too long to respond."
      : "We couldn’t reach the calendar service at that address.";
    throw new FeedProblem(message, { cause });
  }
}
