import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { Locator, Page, Response } from "@playwright/test";
import type { Figure } from "./figures";

const SETTLE_MS = 2000;

const isDownload = (response: Response) =>
  response.request().method() === "GET" && response.request().resourceType() !== "eventsource";

/** What a first visit downloads: everything as it was sent, and the scripts as gzip would send them. */
export async function weigh(page: Page, url: string, isShown?: Locator) {
  const responses: Response[] = [];
  page.on("response", (response) => responses.push(response));
  await page.goto(url, { waitUntil: isShown ? "load" : "networkidle", timeout: 120_000 });
  if (isShown) {
    // The portal's live updates keep the network busy for good.
    await isShown.waitFor({ timeout: 120_000 });
    await setTimeout(SETTLE_MS);
  }

  const bytes = { all: 0, script: 0 };
  for (const response of responses.filter(isDownload)) {
    const { responseBodySize, responseHeadersSize } = await response.request().sizes();
    bytes.all += responseBodySize + responseHeadersSize;
    if (response.url().endsWith(".js")) bytes.script += gzipSync(await response.body()).length;
  }
  await page.close();
  return bytes;
}

export function size(what: string, bytes: number, goalKb: number, reference?: string): Figure {
  return {
    what,
    measured: `${(bytes / 1000).toFixed(1)} kB`,
    goal: `${goalKb} kB`,
    reference,
    isMet: bytes <= goalKb * 1000,
  };
}
