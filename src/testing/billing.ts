import { asc, eq } from "drizzle-orm";
import { onTestFinished } from "vitest";
import { agreementSettings } from "~/features/agreements/tables.server";
import { billingJobs } from "~/features/billing/jobs.server";
import { formatQuantity, formatRate, WEBHOOK_PATH } from "~/features/billing/model";
import { invoices } from "~/features/billing/tables.server";
import { captureLead } from "~/features/clients/index.server";
import { notifications } from "~/features/notifications/tables.server";
import { formatMoney } from "~/platform/money";
import { outbox } from "~/platform/tables.server";
import { createTestAgency } from "./agency";
import { startStripe } from "./stripe";

type Options = { now?: string; env?: Record<string, string> };

/** An agency with confirmed prices, its owner and one client. It is 1 March 2027, 10 AM in New York. */
export async function createBillingAgency({ now = "2027-03-01T15:00:00Z", env }: Options = {}) {
  const agency = await createTestAgency({ now, env });
  const { ctx } = agency;
  const owner = await agency.addAdmin();
  await ctx.db.update(agreementSettings).set({ pricesConfirmedAt: ctx.clock.now() });
  const addClient = async (firstName: string) => {
    const email = `${firstName.toLowerCase()}@example.com`;
    return (await captureLead(ctx, { firstName, lastName: "Quill", email, attribution: null }))
      .clientId;
  };
  const clientId = await addClient("Nora");
  const run = async (name: string) => billingJobs.find((job) => job.name === name)?.run(ctx);
  const ledger = () =>
    ctx.db.select().from(invoices).orderBy(asc(invoices.issuedAt), asc(invoices.number));

  return {
    ...agency,
    owner,
    billing: owner.api.billing,
    clientId,
    my: agency.asClient(clientId).billing.my,
    addClient,
    run,
    ledger,
    /** Runs the billing job on that day, at 10 or 11 in the morning. */
    billOn(date: string) {
      agency.setNow(`${date}T15:00:00Z`);
      return run("bill-agreements");
    },
    async invoice(number: string) {
      const [{ id } = { id: number }] = await ctx.db
        .select()
        .from(invoices)
        .where(eq(invoices.number, number));
      const invoice = await owner.api.billing.getInvoice({ id });
      const shown = invoice.lines.map(
        (line) =>
          `${line.description} | ${formatQuantity(line)} × ${formatRate(line)} = ${formatMoney(line.amountCents)}`,
      );
      return { ...invoice, shown };
    },
    totals: async () => (await ledger()).map(({ number, totalCents }) => [number, totalCents]),
    mail: () => ctx.db.select().from(outbox).orderBy(outbox.position),
    alerts: async () => (await ctx.db.select().from(notifications)).map(({ title }) => title),
  };
}

/** The same, connected to a stand-in for Stripe that keeps the same time. */
export async function createStripeAgency({ now = "2027-03-01T15:00:00Z", env }: Options = {}) {
  const stripe = await startStripe({ now });
  onTestFinished(() => stripe.close());
  const agency = await createBillingAgency({ now, env: { ...stripe.env, ...env } });
  stripe.sendEventsTo((request) => agency.visitor().fetch(WEBHOOK_PATH, request));

  function travelTo(instant: string) {
    agency.setNow(instant);
    stripe.advanceTo(instant);
  }
  return {
    ...agency,
    stripe,
    travelTo,
    /** A day as it really goes: the job just after midnight, Stripe's renewals at noon UTC, the job again. */
    async liveThrough(date: string) {
      for (const time of ["05:10", "15:00"]) {
        travelTo(`${date}T${time}:00Z`);
        await stripe.deliver();
        await agency.run("bill-agreements");
      }
    },
  };
}
