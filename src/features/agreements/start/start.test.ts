import { expect, test } from "vitest";
import { billingJobs } from "~/features/billing/jobs.server";
import { invoices } from "~/features/billing/tables.server";
import { createAgencyWithHana, givenAgreement } from "~/testing/agreements";
import { followFirstDay } from "./follow-first-day.server";

const terms = {
  ...{ planName: "Starter", hoursPerMonth: 40, price: "1500", rolloverCapHours: 10 },
  ...{ overageRate: "45", termMonths: 6, startsOn: "2027-03-10", payMethod: "invoice" },
};

async function setUp() {
  const given = await createAgencyWithHana();
  const { agency, owner, hana, clientId, reach } = given;
  const accept = ({ id }) => hana.matching.my.acceptOffer({ offerId: id, name: "Hana Weiss" });
  return {
    ...given,
    accept,
    /** As the owner's form sends it. */
    acceptOffer: async () =>
      accept(await owner.agreements.saveOffer({ clientId, changes: terms, was: {} })),
    follow: (firstDay) => followFirstDay(agency.ctx, clientId, firstDay),
    plan: async () => (await owner.agreements.ofClient({ clientId })).agreement,
    subjects: async () =>
      (await given.mailToHana())
        .toSorted((a, b) => a.position - b.position)
        .map(({ subject }) => subject),
    async billedBy(date) {
      await reach(date);
      await billingJobs.find(({ name }) => name === "bill-agreements").run(agency.ctx);
      const rows = await agency.ctx.db.select().from(invoices).orderBy(invoices.number);
      return rows.map(({ summary, totalCents }) => [summary, totalCents]);
    },
  };
}

test("an offer accepted with no assistant bills nothing and runs no term, however long it waits", async () => {
  const { owner, hana, clientId, acceptOffer, billedBy, plan, subjects } = await setUp();
  await acceptOffer();
  expect((await plan()).texts[0].wording).toContain(
    "Service starts on Mar 10, 2027, on the day this offer is accepted or on your assistant’s first day, whichever is latest",
  );

  expect(await billedBy("2027-10-01")).toEqual([]);

  expect(await plan()).toMatchObject({ state: "upcoming", isWaiting: true });
  expect(await subjects()).toEqual(["Your plan is ready", "Your plan is confirmed"]);
  expect(await hana.hours.my.listPeriods()).toEqual([]);
  expect((await hana.agreements.my.get()).agreement.renewal.choices).toEqual([]);
  expect(await hana.billing.my.get()).toMatchObject({
    next: null,
    awaitsFirstDay: true,
    fee: { state: "not_yet" },
  });
  expect((await owner.billing.listUpcoming({})).items).toEqual([]);
  const report = { report: "revenue", from: "2027-03-01", to: "2027-09-30" };
  const { figures } = await owner.insights.getReport(report);
  expect(figures.map(({ value }) => value ?? 0)).toEqual([0, 0, 0, 0, 0, 0]);
  const { rows } = await owner.insights.getQueue({ limit: 50 });
  expect(rows.map(({ status }) => status)).toContain("Plan is waiting");
  expect(rows.filter(({ key }) => key.startsWith("renewal"))).toEqual([]);

  await owner.service.change({ clientId, kind: "call_off" });
  expect(await billedBy("2027-10-02")).toEqual([]);
});

test("the start follows the first day until it comes, with the term and the billing day", async () => {
  const { hana, acceptOffer, follow, plan, billedBy, subjects } = await setUp();
  await acceptOffer();
  await billedBy("2027-03-02");

  await follow("2027-03-05");
  expect(await plan()).toMatchObject({ isWaiting: false, startsOn: "2027-03-10" });
  await follow("2027-03-31");
  await follow("2027-03-31");
  expect(await plan()).toMatchObject({ startsOn: "2027-03-31", billingDay: 31 });
  expect((await subjects()).slice(2)).toEqual([
    "Your plan starts on Mar 10, 2027",
    "Your plan now starts on Mar 31, 2027",
  ]);
  expect((await hana.billing.my.get()).next).toMatchObject({ on: "2027-03-31" });
  expect((await hana.billing.my.getDue()).firstMonthCents).toBeNull();
  await expect(hana.billing.my.payFirstMonth()).rejects.toThrow("on your assistant’s first day");

  await follow(null);
  expect((await subjects()).at(-1)).toBe("Your plan will start when your assistant does");
  expect(await billedBy("2027-04-02")).toEqual([]);

  await follow("2027-04-05");
  expect(await billedBy("2027-04-04")).toEqual([]);
  expect(await billedBy("2027-04-05")).toEqual([["Starter plan, Apr 5 – May 4, 2027", 150_000]]);

  await follow(null);
  await follow("2027-04-20");
  expect(await plan()).toMatchObject({
    ...{ state: "active", startsOn: "2027-04-05" },
    ...{ billingDay: 5, termEndsOn: "2027-10-04" },
  });
});

test("a client who already has an assistant starts on the offer's date", async () => {
  const { owner, clientId, assistantId, acceptOffer, plan } = await setUp();
  await owner.placements.assign({ clientId, assistantId, hoursPerWeek: 9 });
  await acceptOffer();
  expect(await plan()).toMatchObject({ isWaiting: false, startsOn: "2027-03-10" });
});

test("an offer through the API waits too", async () => {
  const { owner, clientId, accept, billedBy } = await setUp();
  await accept(await owner.agreements.writeOffer({ ...terms, clientId }));
  expect(await billedBy("2027-03-10")).toEqual([]);
});

test("an offer that asks not to wait, and an agreement that was stored, keep their dates", async () => {
  const { agency, owner, clientId, accept, follow, billedBy } = await setUp();
  await accept(await owner.agreements.writeOffer({ ...terms, clientId, waitsForAssistant: false }));
  const other = await owner.clients.add({ firstName: "Joy", email: "joy@example.com" });
  await givenAgreement(agency.ctx, { clientId: other.id, startsOn: "2027-03-10" });

  await follow(null);
  await followFirstDay(agency.ctx, other.id, "2027-04-01");

  const month = ["Starter plan, Mar 10 – Apr 9, 2027", 150_000];
  expect(await billedBy("2027-03-10")).toEqual([month, month]);
});

test("the owner can start a waiting plan by hand, and no first day moves it afterward", async () => {
  const { owner, clientId, acceptOffer, follow, billedBy } = await setUp();
  await acceptOffer();
  const start = (startsOn) => owner.agreements.startByHand({ clientId, startsOn });
  await expect(start("2027-03-09")).rejects.toMatchObject({
    data: { fields: { startsOn: "Choose a day from Mar 10, 2027 to Mar 9, 2028" } },
  });

  await start("2027-03-15");
  await follow("2027-03-22");

  await expect(start("2027-03-16")).rejects.toThrow("already has a first day: Mar 15, 2027");
  expect(await billedBy("2027-03-15")).toEqual([["Starter plan, Mar 15 – Apr 14, 2027", 150_000]]);
});

test("a plan is not paused, ended or changed while it waits, and one that ends first bills nothing", async () => {
  const { owner, clientId, acceptOffer, follow, billedBy, plan } = await setUp();
  await acceptOffer();
  const end = () => owner.service.end({ clientId, lastDay: "2027-03-20" });
  const renewal = { ...terms, clientId, startsOn: "2027-04-10", name: "Hana Weiss" };
  await expect(end()).rejects.toThrow("waiting for an assistant");
  await expect(owner.service.pause({ clientId, startsOn: "2027-03-12" })).rejects.toThrow(
    "waiting",
  );
  await expect(owner.agreements.recordRenewal(renewal)).rejects.toThrow("once it has started");

  await follow("2027-03-15");
  await end();
  await follow("2027-03-25");

  expect(await billedBy("2027-03-26")).toEqual([]);
  expect(await plan()).toBeNull();
});

test("placing an assistant starts the plan, and calling the assistant off makes it wait again", async () => {
  const { owner, clientId, assistantId, acceptOffer, plan } = await setUp();
  await acceptOffer();

  await owner.placements.assign({ clientId, assistantId, hoursPerWeek: 9, startsOn: "2027-03-22" });
  expect(await plan()).toMatchObject({ isWaiting: false, startsOn: "2027-03-22" });

  const [{ id }] = await owner.placements.listOfClient({ clientId });
  await owner.placements.end({ id });
  expect(await plan()).toMatchObject({ isWaiting: true, startsOn: "2027-03-10" });
});
