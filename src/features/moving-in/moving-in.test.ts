import { expect, onTestFinished, test } from "vitest";
import { getFee } from "~/features/billing/orders/fee.server";
import { jobs } from "~/server/jobs.server";
import { setUpMovingIn, smallAgency } from "~/testing/moving-in";
import { startSmtpServer } from "~/testing/smtp";
import { startStripe } from "~/testing/stripe";

const OWNER = "maren@example.com";

async function setUp(kinds = ["clients", "assistants", "agreements", "time"]) {
  const stripe = await startStripe({ now: "2027-03-09T14:00:00Z" });
  const smtp = await startSmtpServer();
  onTestFinished(() => Promise.all([stripe.close(), smtp.close()]));
  const moving = await setUpMovingIn(kinds, { ...stripe.env, SMTP_URL: smtp.url });

  async function runEveryJobAt(...instants) {
    for (const instant of instants) {
      moving.agency.setNow(instant);
      stripe.advanceTo(instant);
      for (const job of jobs.filter(({ name }) => !/back-up|housekeeping/.test(name)))
        await job.run(moving.agency.ctx);
    }
  }
  return {
    ...moving,
    stripe,
    runEveryJobAt,
    /** The owner's own morning digest is no surprise to anyone. */
    mail: () =>
      moving.rows(
        `select to_address, subject from outbox where to_address <> '${OWNER}' order by position`,
      ),
    billed: () =>
      moving.rows(`select first_name, issued_on::text, total_cents from invoices join clients on clients.id = client_id
        where issued_on >= '2027-03-09' order by 1, 2`),
  };
}

test("after moving in, no job mails, bills, starts a clock or pays an old hour", async () => {
  const { ctx, run, rows, runEveryJobAt, mail, billed, stripe, idOf } = await setUp();
  // Sixty hours on a plan of forty, in a month that is over.
  await run(
    "time",
    `Date,VA,Client,Hours\n${[10, 11, 12].map((day) => `2027-02-${day},Ana Reyes,Ada Park,20`).join("\n")}`,
  );

  await runEveryJobAt("2027-03-09T15:00:00Z", "2027-03-10T15:00:00Z", "2027-03-11T15:00:00Z");
  expect(await mail()).toEqual([]);
  expect(
    await rows(
      "select id from orders union all select id from searches union all select id from invoices",
    ),
  ).toEqual([]);
  expect(await rows("select * from onboarding_steps")).toEqual([]);

  await runEveryJobAt("2027-04-01T15:00:00Z");
  expect(await billed()).toEqual([
    ["Ada", "2027-04-01", 150_000],
    ["Dot", "2027-04-01", 85_000],
  ]);
  expect(await getFee(ctx, await idOf("Dot Hale"))).toMatchObject({ state: "not_owed" });
  expect(
    (await mail()).filter(([to, subject]) => /^(ana|bea)@/.test(to) || /term|renew/i.test(subject)),
  ).toEqual([]);
  expect(stripe.writes()).toEqual([]);
});

test("only time that the owner says is unpaid reaches a pay run, and undo then spares it", async () => {
  const { api, run, undo } = await setUp(["clients", "assistants", "agreements"]);
  const time = await run("time", smallAgency.time, { "paid-until": "2027-03-02" });

  const { id } = await api.pay.startRun();
  expect(await api.pay.getRun({ id })).toMatchObject({ totalCents: 36_000 });
  expect(await undo(time)).toMatchObject({
    undone: 3,
    sparedRecords: [
      {
        name: "Ana Reyes",
        detail: "The entry of 16 h on Mar 3, 2027 has been corrected, billed or paid.",
      },
    ],
  });
});

test("a Stripe client is not invoiced while awaiting adoption, and is billed once when adopted late", async () => {
  const { api, runEveryJobAt, billed, stripe, idOf } = await setUp();
  const { customerId } = stripe.addCustomer({
    email: "cy@example.com",
    priceCents: 240_000,
    since: "2027-02-15T12:00:00Z",
  });
  const readClientSummary = async () =>
    (await api.movingIn.getSummary({})).rows.find(({ name }) => name === "Cy Moss");

  await runEveryJobAt("2027-03-20T15:00:00Z");
  expect(await billed()).toEqual([]);
  expect(await readClientSummary()).toMatchObject({ awaitsStripe: true, nextBill: null });
  expect((await api.movingIn.reviewStripe()).rows).toMatchObject([
    {
      client: { name: "Cy Moss" },
      warnings: ["The agreement’s price is $2,500."],
    },
  ]);

  const clientId = await idOf("Cy Moss");
  await api.movingIn.adopt({ clientId, customerId });
  await api.movingIn.adopt({ clientId, customerId });
  await runEveryJobAt("2027-03-21T15:00:00Z");
  expect(await billed()).toEqual([["Cy", "2027-03-15", 240_000]]);
  expect(await readClientSummary()).toMatchObject({ awaitsHandOver: true, nextBill: null });
  await expect(api.movingIn.billByInvoice({ clientId })).rejects.toThrow("no longer waiting");

  await api.billing.handOver({ clientId, price: "2400" });
  expect(await readClientSummary()).toMatchObject({
    isByCard: true,
    nextBill: { on: "2027-04-15", totalCents: 240_000 },
  });
});

test("a file that was wrong about how a client pays can be corrected either way", async () => {
  const { api, runEveryJobAt, billed, stripe, idOf } = await setUp();
  const { customerId } = stripe.addCustomer({
    email: "dot@example.com",
    priceCents: 85_000,
    since: "2027-02-27T12:00:00Z",
  });
  for (const since of ["2027-02-01", "2027-03-01"])
    stripe.addCustomer({ email: "ada@example.com", priceCents: 150_000, since });

  expect((await api.movingIn.reviewStripe()).rows).toMatchObject([
    { warnings: ["The client has more than one subscription."] },
    { warnings: ["The client has more than one subscription."] },
    { problem: null, warnings: [] },
  ]);
  await api.movingIn.adopt({ clientId: await idOf("Dot Hale"), customerId });
  await api.movingIn.billByInvoice({ clientId: await idOf("Cy Moss") });

  await runEveryJobAt("2027-03-28T15:00:00Z");
  expect(await billed()).toEqual([
    ["Cy", "2027-03-28", 250_000],
    ["Dot", "2027-03-27", 85_000],
  ]);
});

test("invitations go once to each person the owner chooses", async () => {
  const { api, mail, idOf } = await setUp(["assistants"]);
  const ids = [await idOf("Bea Cruz")];

  expect(await api.movingIn.invite({ ids })).toEqual({ invited: 1 });
  expect(await api.movingIn.invite({ ids })).toEqual({ invited: 0 });
  expect((await mail()).map(([to]) => to)).toEqual(["bea@example.com"]);
  expect(await api.movingIn.listUninvited()).toMatchObject([{ name: "Ana Reyes" }]);
});
