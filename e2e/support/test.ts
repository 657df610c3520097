import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { startSmtpServer } from "../../src/testing/smtp";
import { ADMIN, alongside, configFor, freePort, PASSWORD, START } from "./server";
import { createStorage } from "./storage";

export { expect };
export { ADMIN, PASSWORD, VA } from "./server";

export const PHONE = { width: 390, height: 844 };

export const test = base.extend({
  /** "new" has no admin yet, "empty" has only an admin, and "sample" is the sample agency. */
  data: ["sample", { option: true }],
  /** Whether SMTP_URL points at the `smtp` fixture. */
  sendsMail: [true, { option: true }],
  /** More settings for the server, such as the address of a stand-in. */
  env: [{}, { option: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  async smtp({}, use) {
    const smtp = await startSmtpServer();
    await use(smtp);
    await smtp.close();
  },

  /** The built server, on a database of its own, with a clock that the test can push forward. */
  async agency({ data, sendsMail, smtp, env }, use) {
    const storage = await createStorage({ from: data });

    let offsetMs = START.getTime() - Date.now();
    const config = configFor(storage, {
      PORT: String(await freePort()),
      SMTP_URL: sendsMail ? smtp.url : "",
      ...env,
    });
    const clock = { now: () => new Date(Date.now() + offsetMs) };
    const installation = await alongside.openInstallation({ config, clock, runsJobs: true });
    let stop = await alongside.serve(installation);
    await installation.ctx.jobs.work(installation.ctx);
    const sql = async (text, values) => (await installation.database.executeSql(text, values)).rows;
    // Every job runs once at the start, and what it changes would refresh a page under the test.
    await expect
      .poll(() => sql("select name from pgboss.job where state < 'completed' and name !~ '^__'"), {
        intervals: [100],
        timeout: 60_000,
      })
      .toEqual([]);

    await use({
      url: config.publicUrl,
      ctx: installation.ctx,
      sql,
      advance: (ms) => (offsetMs += ms),
      /** Drops every connection, does the work while nothing listens, and listens again. */
      async whileDown(work) {
        await stop();
        await work();
        stop = await alongside.serve(installation);
      },
    });

    await stop();
    await installation.close();
    await storage.remove();
  },

  baseURL: ({ agency }, use) => use(agency.url),

  /** Any script error, policy violation or failed hydration fails the test. */
  async context({ context }, use) {
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (message) => {
      // The second is the router looking ahead at a page's links. It asks again when one is followed.
      const isRefusedRequest = /^Failed to (load resource|fetch manifest patches)/.test(
        message.text(),
      );
      if (message.type() === "error" && !isRefusedRequest) errors.push(message.text());
    });
    await context.clock.install({ time: START });
    await use(context);
    expect(errors).toEqual([]);
  },
});

const signedInAs = new WeakMap();

/** Gives the page's browser a session, without going through the sign-in page. */
export async function signIn(page, email = ADMIN) {
  // A page that is open for someone else would leave by itself, in a race with the test's next step.
  if ((signedInAs.get(page) ?? email) !== email) await page.goto("about:blank");
  signedInAs.set(page, email);
  const response = await page.request.post("/api/auth/sign-in/email", {
    data: { email, password: PASSWORD },
  });
  expect(response.status()).toBe(200);
}

/** No serious or critical axe violation, and nothing that makes the page scroll sideways. */
export async function expectSound(page) {
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.cancel()));
  const { violations } = await new AxeBuilder({ page })
    .options({
      preload: false,
      resultTypes: ["violations"],
      rules: { "target-size": { enabled: true } },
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
