import { chromium } from "@playwright/test";
import { findChromium } from "../scripts/find-chromium.js";
import { largeSize, openPortal } from "./agency/agencies";
import type { Benchmark } from "./support/figures";
import { size, weigh } from "./support/weigh";

export const portalBenchmark: Benchmark = async function* ({ agencies }) {
  const { server, cookie } = await openPortal(
    await agencies.get("embedded", largeSize.embedded / 10),
  );
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ extraHTTPHeaders: { cookie } });
    const heading = page.getByRole("heading", { level: 1 });
    const { script } = await weigh(page, `${server.url}/admin/dashboard`, heading);
    yield size("JavaScript for the owner's dashboard", script, 220, "Atomic CRM: 662 kB");
  } finally {
    await browser.close();
    await server.stop();
  }
};
