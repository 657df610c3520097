import { eq } from "drizzle-orm";
import fc from "fast-check";
import Stripe from "stripe";
import { expect, test } from "vitest";
import { agreementPauses, agreements, agreementTerms } from "~/features/agreements/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import { givenAgreement } from "~/testing/agreements";
import { createStripeAgency } from "~/testing/billing";
import { overwrite } from "~/testing/edits";
import { givenTime } from "~/testing/hours";
import { eraseClient } from "~/workflows/client-data/erase-client.server";
import { adoptStripeCustomer, listStripeCustomers } from "../index.server";
import { charges, invoices, paymentProblems, payments } from "../tables.server";
import { stripeAccount, stripeEvents, subscriptions } from "./tables.server";

const quiet = { env: { LOG_LEVEL: "silent" } };

async function accepted(options = {}, given = {}) {
  const agency = await createStripeAgency(options);
  const { id: agreementId } = await givenAgreement(agency.ctx, {
    clientId: agency.clientId,
    payMethod: "stripe",
    ...given,
  });
  const captured = () => agency.stripe.account.charges.map((charge) => charge.amount_captured);
  return { ...agency, agreementId, captured };
}

/** The client has paid for March by card, and Stripe charges the card from April. */
async function subscribed(options = {}, given = {}) {
  const agency = await accepted(options, given);
  agency.stripe.pay((await agency.my.payFirstMonth()).url);
  await agency.stripe.deliver();
  await agency.run("bill-agreements");
  return agency;
}

test("the fee is paid, then two checkouts are opened: $150 is credited once", async () => {
  const { my, stripe, captured, liveThrough } = await accepted();
  stripe.pay((await my.payFee()).url);
  await stripe.deliver();

  const [one, other] = await Promise.all([my.payFirstMonth(), my.payFirstMonth()]);
  expect(one).toEqual(other);
  stripe.pay(one.url);
  await liveThrough("2027-03-02");
  await liveThrough("2027-04-01");

  expect(captured()).toEqual([15_000, 135_000, 150_000]);
  expect([stripe.account.customers.length, stripe.account.subscriptions.length]).toEqual([1, 1]);
});

test("a checkout that is complete but not paid marks nothing paid, until it clears or fails", async () => {
  const { api, my, stripe, invoice, alerts, billing } = await accepted();
  const { url } = await my.payFirstMonth();
  stripe.pay(url, "bank");
  await stripe.deliver();
  const id = stripe.account.sessions[0].success_url.split("order=")[1];
  expect((await api.billing.getOutcome({ id })).state).toBe("processing");
  expect(await invoice("INV-0001")).toMatchObject({ state: "open", payments: [] });
  expect((await my.payFirstMonth()).url).toBe(`/checkout/success?order=${id}`);

  stripe.clear(url, false);
  await stripe.deliver();
  expect(await alerts()).toContain("Nora Quill’s payment failed");

  const again = await my.payFirstMonth();
  stripe.pay(again.url, "bank");
  stripe.clear(again.url, true);
  await stripe.deliver(stripe.takeEvents().reverse());
  expect(await invoice("INV-0001")).toMatchObject({
    state: "paid",
    payments: [{ amountCents: 150_000 }],
  });
  expect((await billing.listWaiting({})).problems).toEqual([]);
});

test("a failed payment stops waiting for the owner once its invoice is void", async () => {
  const { my, stripe, invoice, billing } = await accepted();
  const { url } = await my.payFirstMonth();
  stripe.pay(url, "bank");
  stripe.clear(url, false);
  await stripe.deliver();
  const { id, problems } = await invoice("INV-0001");
  expect(problems).toHaveLength(1);

  await billing.voidInvoice({ id, reason: "On the house" });
  expect((await billing.listWaiting({})).problems).toEqual([]);
});

test("a bad or old signature gets 400 and changes nothing, and an unknown event gets 200", async () => {
  const { ctx, my, stripe, invoice } = await accepted();
  stripe.pay((await my.payFirstMonth()).url);
  const [event] = stripe.takeEvents();

  expect((await stripe.send(event, { secret: "whsec_other" })).status).toBe(400);
  expect((await stripe.send(event, { signedAt: stripe.account.now() - 301 })).status).toBe(400);
  expect([(await invoice("INV-0001")).state, await ctx.db.$count(stripeEvents)]).toEqual([
    "open",
    0,
  ]);
  expect(
    (await stripe.send({ id: "evt_1", object: "event", type: "made.up", data: { object: {} } }))
      .status,
  ).toBe(200);
});

test("when Stripe is down or busy the client is told so, and a lost answer never makes anything twice", async () => {
  const { my, billing, stripe, run, invoice, travelTo } = await accepted(quiet);
  stripe.setFault({ kind: "busy" });
  await expect(my.payFirstMonth()).rejects.toThrow(
    "Stripe, our payment provider, is busy. Please try again in a minute.",
  );
  for (const kind of ["down", "lost"]) {
    stripe.setFault({ kind, on: /^POST/ });
    await expect(my.payFirstMonth()).rejects.toThrow(
      "We couldn’t reach Stripe, our payment provider.",
    );
  }
  stripe.setFault(null);
  stripe.pay((await my.payFirstMonth()).url);
  await stripe.deliver();

  stripe.setFault({ kind: "lost", on: /^POST (subscriptions|refunds)/ });
  await run("bill-agreements");
  const refund = { ...(await invoice("INV-0001")).payments[0], amount: "100" };
  await expect(billing.refundPayment(refund)).rejects.toMatchObject({ code: "CONFLICT" });
  stripe.setFault(null);
  // Long enough for the idempotency keys to have lapsed.
  travelTo("2027-03-04T15:00:00Z");
  await Promise.all([
    run("bill-agreements"),
    run("bill-agreements"),
    billing.refundPayment(refund),
  ]);

  const { sessions, subscriptions, refunds } = stripe.account;
  expect([sessions.length, subscriptions.length, refunds.length]).toEqual([1, 1, 1]);
  expect(await invoice("INV-0001")).toMatchObject({
    refundedCents: 10_000,
    creditedCents: 10_000,
    dueCents: 0,
  });
});

test("a subscription that starts on January 31 renews on February 28 and March 31", async () => {
  const { liveThrough, ledger } = await subscribed(
    { now: "2027-01-31T15:00:00Z" },
    { startsOn: "2027-01-31" },
  );
  for (const day of ["2027-02-28", "2027-03-28", "2027-03-31"]) await liveThrough(day);
  expect((await ledger()).map(({ issuedOn, paidCents }) => [issuedOn, paidCents])).toEqual([
    ["2027-01-31", 150_000],
    ["2027-02-28", 150_000],
    ["2027-03-31", 150_000],
  ]);
});

test("extra hours, tax and a renewal reach Stripe's next invoice, as one item at the new price", async () => {
  const agency = await subscribed();
  const { ctx, billing, clientId, liveThrough, captured, invoice } = agency;
  const { userId } = await agency.addVa();
  const [{ id: assistantId }] = await ctx.db
    .insert(assistants)
    .values({ userId, createdAt: ctx.clock.now() })
    .returning();
  for (const on of ["2027-03-02", "2027-03-03"])
    await givenTime(ctx, { assistantId, clientId, on, hours: 21.5 });
  const [terms] = await ctx.db.select().from(agreementTerms);
  await ctx.db
    .insert(agreementTerms)
    .values({ ...terms, startsOn: "2027-04-01", planName: "Growth", priceCents: 250_000 });
  await overwrite(billing.saveSettings, { daysToPay: 7, taxName: "Tax", taxRate: "10" });

  await liveThrough("2027-04-01");
  await liveThrough("2027-05-01");

  expect(captured()).toEqual([150_000, 289_850, 275_000]);
  const april = await invoice("STR-0001");
  expect(april).toMatchObject({
    summary: "Growth plan, Apr 1 – Apr 30, 2027",
    taxCents: 26_350,
    state: "paid",
  });
  expect(april.shown).toContain(
    "Growth plan, Apr 1 – Apr 30, 2027 | 1 month × $2,500.00 / month = $2,500.00",
  );
  expect(april.extraHours[0].entries).toHaveLength(2);
});

test("Stripe charges nothing in a pause, part of a month after it, and stops at the end", async () => {
  const { ctx, agreementId, liveThrough, captured, stripe, ledger, alerts } = await subscribed();
  await ctx.db
    .insert(agreementPauses)
    .values({ agreementId, startsOn: "2027-03-22", endsOn: "2027-05-10" });
  await ctx.db.update(agreements).set({ endsOn: "2027-06-15" });
  for (const day of ["03-22", "04-01", "05-01", "06-01", "06-16", "07-01", "08-01"])
    await liveThrough(`2027-${day}`);

  // May is 21 of 31 days less March's 10, and June is 15 of 30.
  expect(captured()).toEqual([150_000, 53_226, 75_000]);
  expect(stripe.account.subscriptions[0].status).toBe("canceled");
  expect((await ledger()).map(({ dueCents, refundDueCents }) => dueCents + refundDueCents)).toEqual(
    [0, 0, 0],
  );
  expect(await alerts()).toEqual(["Nora Quill has not paid the onboarding fee"]);
});

test("ending in a month that Stripe has charged refunds the rest through Stripe", async () => {
  const { ctx, billing, clientId, liveThrough, stripe, invoice } = await subscribed();
  await liveThrough("2027-04-01");
  expect((await billing.previewEnd({ clientId, endsOn: "2027-04-10" })).refundCents).toBe(100_000);
  await ctx.db.update(agreements).set({ endsOn: "2027-04-10" });
  await liveThrough("2027-04-11");
  await billing.refundWhatIsDue(await invoice("STR-0001"));
  await liveThrough("2027-05-01");

  expect(stripe.account.refunds).toMatchObject([{ amount: 100_000 }]);
  expect((await billing.getSummary({ clientId })).lifetimeCents).toBe(200_000);
});

test("a failed payment and a dispute each alert the owner once, and a lost dispute is recorded as a loss", async () => {
  const { billing, my, clientId, stripe, liveThrough, alerts, invoice, mail } = await subscribed();
  stripe.account.declining.add(stripe.account.customers[0].id);
  await liveThrough("2027-04-01");
  stripe.retry(stripe.account.invoices[0].id);
  stripe.dispute(stripe.account.intents[0].id, "needs_response");
  await stripe.deliver();
  expect((await alerts()).slice(1)).toEqual([
    "Nora Quill’s payment failed",
    "Nora Quill disputed a payment",
  ]);
  expect((await invoice("STR-0001")).problems).toMatchObject([{ kind: "failed_payment" }]);
  expect((await invoice("INV-0001")).problems).toMatchObject([{ kind: "dispute" }]);
  expect((await my.get()).invoices.map(({ hasFailed }) => hasFailed)).toEqual([true, false]);
  await billing.resendInvoice({ id: (await invoice("STR-0001")).id });
  expect((await mail()).at(-1).text).toContain("could not charge your card");

  stripe.account.declining.clear();
  stripe.retry(stripe.account.invoices[0].id);
  stripe.dispute(stripe.account.intents[0].id, "lost");
  await stripe.deliver();
  expect((await billing.listWaiting({})).problems).toEqual([]);
  expect((await billing.getSummary({ clientId })).lifetimeCents).toBe(150_000);
});

test("a subscription canceled in Stripe is not restarted: the client is invoiced, and the owner is notified", async () => {
  const { stripe, liveThrough, totals, alerts } = await subscribed();
  stripe.cancel(stripe.account.subscriptions[0].id);
  await liveThrough("2027-03-20");
  await liveThrough("2027-04-01");

  expect(stripe.account.subscriptions).toHaveLength(1);
  expect(await totals()).toEqual([
    ["INV-0001", 150_000],
    ["INV-0002", 150_000],
  ]);
  expect(await alerts()).toContain("Nora Quill’s subscription was canceled in Stripe");
});

test("an agreement that is paid by invoice never reaches Stripe", async () => {
  const { my, stripe, liveThrough, invoice } = await accepted({}, { payMethod: "invoice" });
  await liveThrough("2027-03-02");
  await expect(my.payInvoice(await invoice("INV-0001"))).rejects.toMatchObject({
    code: "CONFLICT",
  });
  expect(stripe.requests).toEqual([]);
});

test("erasing a client stops the subscription", async () => {
  const { ctx, clientId, stripe, run } = await subscribed();
  await ctx.db.update(agreements).set({ status: "ended", endsOn: "2027-03-01" });
  await eraseClient(ctx, clientId);
  await run("bill-agreements");
  expect(stripe.account.subscriptions[0].status).toBe("canceled");
});

test("a subscription's events in any order, with duplicates and gaps, leave the same ledger", async () => {
  const { ctx, stripe, travelTo, run } = await subscribed();
  const [before] = await ctx.db.select().from(subscriptions);
  const { customers, invoices: remote, intents } = stripe.account;
  travelTo("2027-04-02T15:00:00Z");
  stripe.refund(intents[1].id, 20_000);
  stripe.account.declining.add(customers[0].id);
  travelTo("2027-05-02T15:00:00Z");
  stripe.account.declining.clear();
  stripe.retry(remote[1].id);
  stripe.cancel(before.stripeId);
  const events = stripe.takeEvents();

  async function ledgerAfter(delivered, isReconciled) {
    for (const { id } of (await ctx.db.select().from(invoices)).filter(
      ({ stripeId }) => stripeId,
    )) {
      for (const table of [paymentProblems, charges, payments])
        await ctx.db.delete(table).where(eq(table.invoiceId, id));
      await ctx.db.delete(invoices).where(eq(invoices.id, id));
    }
    for (const table of [stripeEvents, stripeAccount]) await ctx.db.delete(table);
    await ctx.db.update(subscriptions).set(before);

    await stripe.deliver(delivered);
    if (isReconciled) await run("reconcile-stripe");
    const rows = async (table, show) => (await ctx.db.select().from(table)).map(show).sort();
    return {
      invoices: await rows(
        invoices,
        (one) => `${one.number} ${one.paidCents} ${one.refundedCents} ${one.dueCents}`,
      ),
      payments: await rows(payments, (one) => `${one.paidOn} ${one.amountCents}`),
      charges: await rows(charges, (one) => `${one.periodStartsOn} ${one.line.amountCents}`),
      subscriptions: await rows(subscriptions, (one) => one.status),
    };
  }
  const expected = {
    invoices: ["INV-0001 150000 0 0", "STR-0001 150000 20000 0", "STR-0002 150000 0 0"],
    payments: ["2027-03-01 150000", "2027-04-01 150000", "2027-04-02 -20000", "2027-05-02 150000"],
    charges: ["2027-03-01 150000", "2027-04-01 150000", "2027-05-01 150000"],
    subscriptions: ["canceled"],
  };

  expect(await ledgerAfter([...events, ...events].reverse(), false)).toEqual(expected);
  expect(await ledgerAfter([], true)).toEqual(expected);
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray([...events, ...events]), async (delivered) => {
      const hasGaps = new Set(delivered).size < events.length;
      expect(await ledgerAfter(delivered, hasGaps)).toEqual(expected);
    }),
    { seed: 8, numRuns: 10 },
  );
}, 60_000);

test("an adopted subscription brings its history, and Stripe hears nothing until the agreement changes", async () => {
  const moved = { startsOn: "2026-10-15", movedInOn: "2027-03-01", paidUntil: "2027-03-14" };
  const { ctx, billing, clientId, stripe, liveThrough, run, mail, alerts, totals } = await accepted(
    {},
    moved,
  );
  // Stripe charges less than the agreement says, on the evening before its billing day.
  const { customerId } = stripe.addCustomer({
    email: "nora@example.com",
    priceCents: 140_000,
    since: "2026-10-15T02:00:00Z",
  });
  stripe.addPayment(customerId, 5000);
  stripe.refund(stripe.account.intents[0].id, 1000);
  for (const name of "abcd") stripe.addCustomer({ email: `${name}@example.com` });
  await liveThrough("2027-03-02");

  const listed = await listStripeCustomers(ctx);
  expect(listed).toHaveLength(5);
  expect(listed.at(-1).subscriptions).toMatchObject([{ priceCents: 140_000, problem: null }]);
  await adoptStripeCustomer(ctx, { clientId, customerId });
  await adoptStripeCustomer(ctx, { clientId, customerId });
  expect((await billing.getSummary({ clientId })).lifetimeCents).toBe(704_000);

  await overwrite(billing.saveSettings, { daysToPay: 7, taxName: "Tax", taxRate: "10" });
  for (const day of ["03-03", "03-15", "04-15", "04-30"]) {
    await liveThrough(`2027-${day}`);
    for (const job of ["reconcile-stripe", "mail-invoices", "chase-invoices"]) await run(job);
  }
  expect([stripe.writes(), await mail(), await alerts()]).toEqual([[], [], []]);
  expect(await totals()).toHaveLength(8);

  await ctx.db.update(agreements).set({ endsOn: "2027-05-14" });
  await liveThrough("2027-05-01");
  expect(stripe.account.subscriptions[0].cancel_at_period_end).toBe(true);
});

test("keys are saved only once Stripe accepts them, and never shown again", async () => {
  const { ctx, billing, stripe } = await createStripeAgency({
    env: { STRIPE_SECRET_KEY: "", STRIPE_WEBHOOK_SECRET: "" },
  });
  await expect(billing.connectStripe({ secretKey: "sk_test_wrong" })).rejects.toMatchObject({
    data: { fields: { secretKey: expect.stringContaining("Stripe does not recognize this key") } },
  });
  expect((await billing.getStatus()).isStripeConnected).toBe(false);

  await billing.connectStripe({
    secretKey: stripe.env.STRIPE_SECRET_KEY,
    webhookSecret: "whsec_standin",
  });
  expect(await billing.testStripe()).toEqual({
    state: "ok",
    message: "Connected to Stripe in test mode.",
  });
  expect(
    JSON.stringify([await billing.getStripe(), await ctx.db.select().from(stripeAccount)]),
  ).not.toContain("standin");
});

test("Stripe's customer portal shows cards and invoices, and cannot cancel", async () => {
  const { my, stripe } = await subscribed();
  await my.openPortal();
  expect((await my.openPortal()).url).toContain(stripe.account.customers[0].id);
  expect(stripe.account.portals).toMatchObject([
    { features: { subscription_cancel: { enabled: false } } },
  ]);
});

test("the stand-in refuses a parameter that it does not know", async () => {
  const { stripe } = await createStripeAgency();
  const { hostname: host, port } = new URL(stripe.env.STRIPE_API_URL);
  const sdk = new Stripe(stripe.env.STRIPE_SECRET_KEY, { host, port, protocol: "http" });
  await expect(sdk.products.create({ name: "Plan", colour: "red" })).rejects.toThrow(
    'Unrecognized key: "colour"',
  );
});
