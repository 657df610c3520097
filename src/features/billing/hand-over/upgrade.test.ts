import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { restores } from "~/platform/tables.server";
import { openInstallation } from "~/server/installation.server";
import { emptyMachine } from "~/testing/backups";
import { startStripe } from "~/testing/stripe";
import { SUBSCRIPTION_CONSENT_TEXT } from "../cards/consent";
import { billingJobs } from "../jobs.server";
import { handOver } from "./hand-over.server";

/*
 * The released version made the backup, at dawn on May 1, 2027, and left Stripe as the JSON has it.
 * Nora's April has $180 of extra hours, which wait in Stripe. Olga was adopted at $1,300 against an
 * agreed $1,400. Pia's April was declined. Rita has saved a card, and starts on May 20. Sara had a
 * goodwill refund of $200, and then left on April 15.
 */
const released = (name) =>
  new URL(`../../../testing/released/8884c35${name}`, import.meta.url).pathname;

async function upgraded(now) {
  const stripe = await startStripe({ now: "2027-05-01T05:10:00Z" });
  onTestFinished(() => stripe.close());
  stripe.load(JSON.parse(readFileSync(released("-stripe.json"), "utf8")));
  const machine = await emptyMachine({ env: stripe.env });
  await machine.restore(released(".backup"));
  await machine.db.update(restores).set({ resumedAt: new Date(now) });

  let instant = new Date(now);
  const clock = { now: () => instant };
  const { ctx } = await openInstallation({
    config: machine.config,
    database: machine.database,
    runsJobs: false,
    clock,
  });
  onTestFinished(() => ctx.jobs.stop());
  const before = stripe.account.charges.length;
  const rows = async (text) => (await ctx.db.execute(text)).rows.map(Object.values);

  return {
    ctx,
    stripe,
    rows,
    async liveThrough(...instants) {
      for (const next of instants) {
        instant = new Date(next);
        stripe.advanceTo(next);
        for (const job of billingJobs.filter(({ name }) => /bill|reconcile/.test(name)))
          await job.run(ctx);
      }
    },
    chargedSince(name) {
      const { id } = stripe.account.customers.find(({ email }) => email.startsWith(name));
      return stripe.account.charges
        .slice(before)
        .filter(({ customer }) => customer === id)
        .map((one) => one.amount_captured);
    },
  };
}

const later = ["2027-05-02T15:00:00Z", "2027-06-01T15:00:00Z", "2027-06-20T15:00:00Z"];

test.for([
  ["before", "2027-05-01T06:00:00Z"],
  ["during", "2027-05-01T12:30:00Z"],
  ["after", "2027-05-01T18:00:00Z"],
])("an upgrade %s Stripe's renewal misses no month, and doubles none", async ([, now]) => {
  const { ctx, stripe, rows, liveThrough, chargedSince } = await upgraded(now);
  await liveThrough(now, ...later);

  expect(chargedSince("nora")).toEqual([168_000, 150_000]);
  expect(chargedSince("pia")).toEqual([150_000, 150_000, 150_000]);
  expect(chargedSince("rita")).toEqual([150_000]);
  expect(chargedSince("sara")).toEqual([]);
  expect(
    await rows(
      "select buyer ->> 'name', due_cents, refund_due_cents from invoices where due_cents + refund_due_cents > 0",
    ),
  ).toEqual([["Sara Quill", 0, 75_000]]);
  expect(await rows("select distinct text, covers_last_invoice from consents")).toEqual([
    [SUBSCRIPTION_CONSENT_TEXT, false],
  ]);

  expect(await rows("select distinct needs from notifications where message like '%$%'")).toEqual([
    ["billing"],
  ]);

  const [[olga]] = await rows(
    "select client_id from subscriptions where handed_over_at is null and needs_review",
  );
  expect(stripe.account.subscriptions.filter(({ status }) => status !== "canceled")).toHaveLength(
    1,
  );
  await handOver(ctx, olga, 140_000);
  await liveThrough("2027-07-14T15:00:00Z", "2027-07-15T15:00:00Z");
  expect(chargedSince("olga")).toEqual([130_000, 130_000, 140_000]);
  expect(await rows("select * from payment_problems where resolved_at is null")).toEqual([]);
});
