import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

const DESKTOP = { width: 1440, height: 900 };
export const PHONE = { width: 390, height: 844 };
export const SMALL_PHONE = { ...PHONE, width: 360 };

/** The rules that the same elements can pass at one width and fail at another. */
const LAYOUT_RULES = ["target-size", "scrollable-region-focusable"];

async function settle(page) {
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.cancel()));
}

async function check(page, axeOptions) {
  const { violations } = await new AxeBuilder({ page })
    .options({
      preload: false,
      resultTypes: ["violations"],
      rules: { "target-size": { enabled: true } },
      ...axeOptions,
    })
    // A toast that is fading in or out is half transparent, and would fail on contrast by chance.
    .exclude("[data-sonner-toast]")
    .setLegacyMode()
    .analyze();
  const grave = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 160)).join(" | ")}`);
  expect.soft(grave, page.url()).toEqual([]);

  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, `sideways scroll on ${page.url()}`).toBeLessThanOrEqual(0);
}

/** No serious or critical axe violation, and nothing that makes the page scroll sideways. */
export async function expectSound(page) {
  await settle(page);
  await check(page);
}

/** Which of the screen's own elements show. The frame around them is the same on every screen. */
const shownElements = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll(":is(main, [role$=dialog]) *")]
      .map((element) => (element.checkVisibility() ? element.tagName : "hidden"))
      .join(),
  );

/** Axe takes a second or two, so all its rules run again only if the phone shows other elements. */
export async function expectSoundAtBothWidths(page, phone = PHONE) {
  const size = page.viewportSize();
  await page.setViewportSize(DESKTOP);
  await expectSound(page);
  const onDesktop = await shownElements(page);

  await page.setViewportSize(phone);
  await settle(page);
  await check(page, (await shownElements(page)) === onDesktop ? { runOnly: LAYOUT_RULES } : {});
  await page.setViewportSize(size);
}
