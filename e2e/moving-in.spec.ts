import { readFileSync } from "node:fs";
import { startStripe } from "../src/testing/stripe";
import { clients, files, fillStripe } from "./support/old-books";
import { alongside, START } from "./support/server";
import { ADMIN, expect, expectSound, signIn, test as base } from "./support/test";

const DAY_MS = 86_400_000;

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  async stripe({}, use) {
    const stripe = await startStripe({ now: START.toISOString() });
    fillStripe(stripe);
    await use(stripe);
    await stripe.close();
  },
  env: ({ stripe }, use) => use(stripe.env),
});
test.use({ data: "empty" });

test("a running agency moves in, and a month later each client has been billed once", async ({
  page,
  agency,
  stripe,
}) => {
  test.slow();
  const openStep = (name) =>
    page
      .getByRole("navigation", { name: "Steps of moving in" })
      .getByRole("link", { name })
      .click();
  const button = (name) => page.getByRole("button", { name, exact: true });
  const row = (name) => page.getByRole("row", { name });

  async function choose(kind) {
    await page.goto(`/admin/settings/moving-in?step=${kind}`);
    await page.getByLabel("Choose a file").setInputFiles(files[kind]);
  }
  async function start(label) {
    await button(label).click();
    await expect(page.getByText("The import has finished")).toBeVisible({ timeout: 60_000 });
  }
  async function runEveryJob() {
    for (const job of alongside.jobs) {
      if (!/back-up|housekeeping/.test(job.name)) await job.run(agency.ctx);
    }
  }
  const mailToOthers = () =>
    agency.sql("select to_address, subject from outbox where to_address <> $1", [ADMIN]);

  await signIn(page);

  await test.step("clients, assistants, agreements and time come in from files", async () => {
    await choose("clients");
    await start("Import 35 clients");

    await page.getByRole("link", { name: "Next: Assistants" }).click();
    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "Template" }).click();
    expect(readFileSync(await (await download).path(), "utf8")).toContain("Weekly Hours,Pay Rate");
    await page.getByLabel("Choose a file").setInputFiles(files.assistants);
    await start("Import 28 assistants");
    await expect(button("Invite 28 assistants")).toBeVisible();

    await choose("agreements");
    await expect(page.getByText("This adds 35 agreements, for $70,700 a month.")).toBeVisible();
    await expectSound(page);
    await start("Import 35 rows");

    await choose("time");
    await expect(page.getByText("136 new, 0 to skip, 4 refused")).toBeVisible();
    await page.getByLabel("Which client is “AS retainer”?").selectOption("client0@example.com");
    await expect(page.getByText("This adds 210 h, from Feb 2, 2027 to Mar 8, 2027")).toBeVisible();
    await start("Import 140 time entries");
    await runEveryJob();
  });

  await test.step("subscriptions are matched across pages, reviewed and adopted", async () => {
    await openStep("Stripe");
    await expect(page.getByText("19 subscriptions chosen, for $37,900 a month")).toBeVisible();
    await page.getByLabel("Client for Bea Marsh").selectOption("Bea Marsh");
    await expectSound(page);
    await button("Adopt 20 customers").click();
    await button("Adopt").click();
    await expect(page.getByText("Done. Subscriptions that match")).toBeVisible({
      timeout: 90_000,
    });
    await expect
      .poll(
        () => agency.sql("select from subscriptions where cleared_at is null and not needs_review"),
        { timeout: 90_000 },
      )
      .toEqual([]);
  });

  await test.step("the summary matches her old books", async () => {
    await openStep("Summary");
    await expect(page.getByRole("definition")).toHaveText(["35", "$70,700", "2,170", "497"]);
    await expect(row("Ada Marsh")).toContainText(/Hana Reyes.*Apr 1, 2027\$1,500\.00Saved card/);
    await expect(row("Bea Marsh")).toContainText("Apr 2, 2027$2,500.00Saved card");
    await expect(row("Jo Marsh")).toContainText("Mar 10, 2027$1,400.00Saved card");
    await expect(row("Wren Marsh")).toContainText("Mar 23, 2027$3,500.00Invoice");
    await expect(row("Iris Marsh")).toContainText("Apr 7, 2027$1,400.00Invoice");
    await expectSound(page);
  });

  await test.step("running it all again finds nothing to do, and no one has been mailed", async () => {
    for (const kind of Object.keys(files)) {
      await choose(kind);
      await expect(button("Nothing to import")).toBeDisabled();
    }
    await openStep("Stripe");
    await expect(page.getByText("20 customers adopted")).toBeVisible();
    await expect(button("Nothing to adopt")).toBeDisabled();

    await runEveryJob();
    expect(await mailToOthers()).toEqual([]);
    expect(stripe.account.subscriptions.filter(({ status }) => status !== "canceled")).toEqual([]);
    expect(await agency.sql("select count(*)::int, sum(amount_cents)::int from payments")).toEqual([
      { count: 29, sum: 5_920_000 },
    ]);
  });

  await test.step("a month later", async () => {
    await page.close();
    stripe.sendEventsTo((request) => fetch(`${agency.url}/api/webhooks/stripe`, request));
    for (const days of [1, 10, 10, 10]) {
      agency.advance(days * DAY_MS);
      stripe.advanceTo(agency.ctx.clock.now().toISOString());
      await stripe.deliver();
      await runEveryJob();
    }

    const billed = await agency.sql(
      `select address, total_cents, paid_cents = total_cents as by_stripe from invoices join client_emails using (client_id)
        where issued_at > $1 order by length(address), address`,
      [START.toISOString()],
    );
    expect(billed).toEqual(
      clients.map(({ email, price, isByStripe }) => ({
        address: email,
        total_cents: price * 100,
        by_stripe: isByStripe,
      })),
    );
  });
});
