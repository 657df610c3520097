import { startStripe } from "../src/testing/stripe";
import { givenAgreement } from "../src/testing/agreements";
import { signInAsClient } from "./support/client";
import { START } from "./support/server";
import { expect, expectSoundAtBothWidths, signIn, test as base } from "./support/test";

const DAY_MS = 86_400_000;
const press = (within, name) => within.getByRole("button", { name, exact: true }).click();
const headline = (page) => page.getByRole("heading", { level: 1 });

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
  async stripe({}, use) {
    const stripe = await startStripe({ now: START.toISOString() });
    await use(stripe);
    await stripe.close();
  },
  env: ({ stripe }, use) => use(stripe.env),
});
test.use({ data: "empty" });

async function givenNora(page, agency, given) {
  await signIn(page);
  const call = async (procedure, json) =>
    (await (await page.request.post(`/rpc/${procedure}`, { data: { json } })).json()).json;
  const { id: clientId } = await call("clients/add", {
    firstName: "Nora",
    lastName: "Quill",
    email: "nora@example.com",
  });
  await givenAgreement(agency.ctx, { clientId, ...given });
  await call("billing/waiveFee", { clientId, isWaived: true });
  return { clientId, call, bill: () => agency.ctx.jobs.wake(agency.ctx.db, "bill-agreements") };
}

test("a client saves a card, is declined, changes the card and turns it off", async ({
  page: owner,
  agency,
  stripe,
  openBrowser,
}) => {
  const { clientId, bill } = await givenNora(owner, agency, { startsOn: "2027-03-10" });
  const page = await openBrowser();
  await signInAsClient(page, agency, "nora@example.com");
  await page.goto("/my/billing");
  await press(page, "Pay automatically by card");
  await expect(page.getByText("and the last invoice once the agreement ends")).toBeVisible();
  await press(page, "Save");
  await expect(headline(page)).toHaveText("Your payment method is saved.");
  await page.getByRole("link", { name: "Back to your billing" }).click();
  await expect(page.getByText("To be charged on Mar 10, 2027")).toBeVisible();

  stripe.account.declining.set(stripe.account.methods[0].id, "insufficient_funds");
  agency.advance(DAY_MS);
  stripe.advanceTo(agency.ctx.clock.now().toISOString());
  await bill();
  await expect(
    page.getByText("Your card has insufficient funds. We will try again on Mar 11, 2027"),
  ).toBeVisible({ timeout: 20_000 });
  await expectSoundAtBothWidths(page);

  await signIn(owner);
  await owner.goto(`/admin/crm/${clientId}?tab=billing`);
  await expect(owner.getByRole("region", { name: "Needs attention" })).toContainText(
    "insufficient funds",
  );
  await expect(owner.getByRole("region", { name: "Current Subscription" })).toContainText(
    "Visa ending in 4242",
  );
  await expectSoundAtBothWidths(owner);

  await press(page, "Change your card");
  await press(page, "Save");
  await page.getByRole("link", { name: "Back to your billing" }).click();
  await expect(headline(page)).toHaveText("You are all paid up.", { timeout: 20_000 });
  await expect(owner.getByRole("region", { name: "Needs attention" })).toBeHidden();
  expect(stripe.captured()).toEqual([150_000]);

  await press(page, "Turn off automatic payments");
  await press(page.getByRole("dialog"), "Turn off");
  await expect(page.getByText("You pay each invoice yourself.")).toBeVisible();
});

test("ending a client whose subscription differs goes through its review, and a stray payment is matched", async ({
  page,
  agency,
  stripe,
}) => {
  const moved = {
    startsOn: "2026-11-01",
    movedInOn: "2027-03-09",
    paidUntil: "2027-03-31",
    payMethod: "stripe",
  };
  const { clientId, call } = await givenNora(page, agency, moved);
  const terms = { priceCents: 150_000, percentOff: 50, since: "2026-11-01T12:00:00Z" };
  const { customerId, subscription } = stripe.addCustomer({ email: "nora@example.com", ...terms });
  await call("movingIn/adopt", { clientId, customerId });
  await page.goto("/admin/dashboard");
  await expect(
    page.getByText("Review Nora Quill’s Stripe subscription", { exact: true }),
  ).toBeVisible({
    timeout: 20_000,
  });

  await page.goto(`/admin/crm/${clientId}?agreement=end`);
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("The client pays $750.00 a month");
  await expectSoundAtBothWidths(page);
  await press(dialog, "Keep Stripe’s $750");
  await press(dialog, "Hand over");
  await dialog.getByLabel("Last day of service").fill("2027-03-10");
  await expect(dialog).toContainText("a refund of $508.06");
  await press(dialog, "End service");
  await expect(page.getByText("Agreement updated")).toBeVisible();
  expect(subscription.status).toBe("canceled");

  stripe.addPayment(customerId, 5000);
  await call("billing/reconcile");
  await page.goto("/admin/billing");
  await press(page, "Match");
  await dialog
    .getByLabel("It paid for")
    .selectOption("Something else: keep it as a separate receipt");
  await expectSoundAtBothWidths(page);
  await press(dialog, "Record payment");
  await expect(page.getByRole("region", { name: "Needs attention" })).toBeHidden();
  expect((await call("billing/getSummary", { clientId })).lifetimeCents).toBe(5 * 75_000 + 5000);
});
