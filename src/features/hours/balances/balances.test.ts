import { like } from "drizzle-orm";
import { expect, test } from "vitest";
import { loadAcceptedAgreements } from "~/features/agreements/index.server";
import { agreementPauses } from "~/features/agreements/tables.server";
import { billAgreements } from "~/features/billing/monthly/bill-agreements.server";
import { outbox } from "~/platform/tables.server";
import { addDays } from "~/platform/time/dates";
import { givenAgreement } from "~/testing/agreements";
import { overwrite } from "~/testing/edits";
import { givenTeam, givenTime } from "~/testing/hours";
import { insertImportedTime, loadBalances } from "../index.server";
import { sendUsageAlerts } from "./usage-alerts.server";

async function givenClient(agreement = {}, now = "2027-04-20T15:00:00Z") {
  const team = await givenTeam({ now });
  const { ctx, hana, ines } = team;
  const { id: agreementId } = await givenAgreement(ctx, { clientId: hana, ...agreement });
  const placed = { assistantId: ines.id, clientId: hana };
  return {
    ...team,
    agreementId,
    work: (on, hours, isApproved) => givenTime(ctx, { ...placed, on, hours, isApproved }),
    bringIn: (entries) =>
      insertImportedTime(
        ctx,
        entries.map((when) => ({ ...placed, note: "", isPaidInOldBooks: true, ...when })),
      ),
    balances: async () =>
      (await loadBalances(ctx, await loadAcceptedAgreements(ctx), "2027-04-20")).get(agreementId),
    async alerts() {
      await sendUsageAlerts(ctx);
      const mails = await ctx.db
        .select()
        .from(outbox)
        .where(like(outbox.subject, "You have used%"))
        .orderBy(outbox.position);
      return mails.map(({ subject }) => subject);
    },
  };
}

test("23:00 to 01:30 across the end of a period is 60 minutes in the first and 90 in the second", async () => {
  const { ines, hana, balances } = await givenClient();
  await ines.api.hours.entries.add({
    work: hana,
    workedOn: "2027-03-31",
    from: "23:00",
    to: "01:30",
  });
  expect((await balances()).map(({ pendingMinutes }) => pendingMinutes)).toEqual([60, 90]);
});

test("on 40 hours with a cap of 10, using 25 and then 53 rolls 10 over and leaves 3 over, for $135", async () => {
  const { work, balances } = await givenClient();
  await work("2027-03-10", 25);
  await work("2027-04-10", 53);
  await work("2027-04-11", 2, false);
  expect(await balances()).toMatchObject([
    { approved: { leftMinutes: 900, rolledOutMinutes: 600 } },
    {
      approved: { rolledInMinutes: 600, overMinutes: 180, overageCents: 13_500 },
      logged: { overMinutes: 300, overageCents: 22_500 },
    },
  ]);
});

test("an agreement that moved in is settled from that period, with the hours that had rolled over", async () => {
  const { work, balances } = await givenClient({
    movedInOn: "2027-04-12",
    openingRolloverMinutes: 240,
  });
  await work("2027-03-10", 70);
  await work("2027-04-02", 41);
  expect(await balances()).toMatchObject([
    { startsOn: "2027-04-01", approved: { rolledInMinutes: 240, leftMinutes: 180 } },
  ]);
});

test.each([
  ["uses exactly the plan's hours, and so carries them all year", 40, 180],
  ["uses few of them", 5, 600],
  ["uses more than them", 45, 0],
])(
  "the list of clients is right about an old rollover when the client then %s",
  async (_, hours, rolledInMinutes) => {
    const { owner, work } = await givenClient({ startsOn: "2027-01-01" }, "2027-09-20T15:00:00Z");
    await work("2027-01-10", 37);
    for (let month = 2; month <= 8; month++) await work(`2027-0${month}-10`, hours);
    expect((await owner.hours.periods.listCurrent({})).items).toMatchObject([
      { startsOn: "2027-09-01", rolledInMinutes },
    ]);
  },
);

test("time on a paused day, or without an agreement, uses no hours and is flagged as unbilled", async () => {
  const { ctx, owner, ines, joy, work, agreementId, balances } = await givenClient();
  await ctx.db
    .insert(agreementPauses)
    .values({ agreementId, startsOn: "2027-04-05", endsOn: "2027-04-10" });
  await work("2027-04-04", 1);
  await work("2027-04-05", 2);
  await ines.log(joy, "2027-04-06", "4");
  await ines.log("training", "2027-04-06", "8");

  expect((await balances())[1]).toMatchObject({ includedMinutes: 1920, approvedMinutes: 60 });
  expect(await owner.hours.report.sum({ from: "2027-04-01", to: "2027-04-30" })).toMatchObject({
    minutes: 900,
    unbilledMinutes: 360,
  });
  expect((await owner.hours.weeks.list()).items[0].unusual).toContain(
    "Unbilled time for Joy Weiss",
  );
});

test("a client reads their own periods and entries, and no one else's", async () => {
  const { agency, hana, joy, work, agreementId } = await givenClient();
  await work("2027-04-02", 1.5, false);
  const period = { agreementId, startsOn: "2027-04-01" };

  expect(await agency.asClient(hana).hours.my.listPeriods()).toMatchObject([
    { isCurrent: true, usedMinutes: 90, pendingMinutes: 90, leftMinutes: 2910 },
    { isCurrent: false, usedMinutes: 0 },
  ]);
  expect(await agency.asClient(hana).hours.my.listEntries(period)).toMatchObject([
    { date: "2027-04-02", minutes: 90, assistantName: "Ines" },
  ]);
  expect(await agency.asClient(joy).hours.my.listEntries(period)).toEqual([]);
});

test("client and owner are told once at 80% and once at 100%", async () => {
  const { ctx, owner, work, alerts } = await givenClient({ startsOn: "2027-04-01" });
  await work("2027-04-02", 31.9);
  expect(await alerts()).toEqual([]);
  await work("2027-04-03", 0.1, false);
  await alerts();
  await work("2027-04-04", 7);
  expect(await alerts()).toEqual(["You have used 80% of your hours"]);
  const [warning] = await ctx.db.select().from(outbox).where(like(outbox.subject, "%80%"));
  expect(warning.text).toMatch(/which leaves 8 h\.\s+Time beyond your 40 h costs \$45 an hour/);
  await work("2027-04-05", 1);
  await alerts();
  await work("2027-04-06", 1);

  expect(await alerts()).toEqual([
    "You have used 80% of your hours",
    "You have used all of your hours",
  ]);
  const { items } = await owner.notifications.list();
  expect(items.filter(({ type }) => type === "hours_running_out")).toHaveLength(2);
});

test("imported history alerts no one, and an imported entry that overlaps is left out whole", async () => {
  const { bringIn, work, alerts, balances } = await givenClient({ startsOn: "2027-04-01" });
  const span = (from, to) => ({ startsAt: new Date(from), endsAt: new Date(to) });
  const results = await bringIn([
    { workedOn: "2027-04-02", minutes: 32 * 60 },
    span("2027-04-05T04:30Z", "2027-04-05T05:30Z"),
    span("2027-04-05T03:00Z", "2027-04-05T05:00Z"),
  ]);
  expect(results.map((ids) => ids?.length)).toEqual([1, 1, undefined]);
  expect((await balances())[0].approvedMinutes).toBe(1980);

  await work("2027-04-19", 1);
  expect(await alerts()).toEqual([]);
  await work("2027-04-20", 6);
  expect(await alerts()).toEqual(["You have used all of your hours"]);
});

test("the export pages through every entry, keeps a note as text and a correction as a number", async () => {
  const { owner, ines, hana, bringIn } = await givenClient();
  await bringIn(Array.from({ length: 60 }, () => ({ workedOn: "2027-04-02", minutes: 5 })));
  const entry = { work: hana, workedOn: "2027-04-19", duration: "1" };
  const { id } = await ines.api.hours.entries.add(entry);
  await ines.approve("2027-04-19");
  await overwrite(
    owner.hours.entries.adjust,
    { duration: "30m", reason: "=1+1" },
    { id, assistantId: ines.id },
  );
  const filter = { from: "2027-04-01", to: "2027-04-30" };

  const first = await owner.hours.report.list(filter);
  const second = await owner.hours.report.list({ ...filter, cursor: first.nextCursor });
  expect(new Set([...first.items, ...second.items].map((row) => row.id)).size).toBe(62);
  const lines = (await (await owner.hours.report.export(filter)).text()).trim().split("\r\n");
  expect(lines).toHaveLength(63);
  expect(lines).toContain("2027-04-19,Ines,Hana Weiss,,'=1+1,,,-30,-0.5,adjustment,yes,no,");
});

test("a week is flagged for a client who is over the plan's hours, but not while rollover covers the excess", async () => {
  const { owner, ines, hana, work } = await givenClient();
  await work("2027-03-10", 30);
  await work("2027-04-01", 44);
  const reasons = async () => (await owner.hours.weeks.list()).items[0].unusual;

  await ines.log(hana, "2027-04-06", "6");
  expect(await reasons()).not.toContain("Hana Weiss is over the plan’s hours");
  await ines.log(hana, "2027-04-07", "0:15");
  expect(await reasons()).toContain("Hana Weiss is over the plan’s hours");
});

test.each([
  ["a short first period", { startsOn: "2027-04-16", billingDay: 1 }, null],
  ["a short last period", { endsOn: "2027-04-15" }, null],
  ["a pause", {}, { startsOn: "2027-04-16", endsOn: "2027-04-30" }],
])("%s halves the hours that flag a week", async (_, agreement, pause) => {
  const plan = { rolloverCapHours: 0 };
  const { ctx, owner, ines, hana, work, agreementId } = await givenClient(
    { ...agreement, plan },
    "2027-04-26T15:00:00Z",
  );
  if (pause) await ctx.db.insert(agreementPauses).values({ agreementId, ...pause });
  const day = agreement.startsOn ?? "2027-04-15";
  const reasons = async () => (await owner.hours.weeks.list()).items[0].unusual;
  await work(day, 14);

  await ines.log(hana, day, "6");
  expect(await reasons()).not.toContain("Hana Weiss is over the plan’s hours");
  await ines.log(hana, day, "0:01");
  expect(await reasons()).toContain("Hana Weiss is over the plan’s hours");
});

test("the list of clients goes by the share of the hours that each period really has", async () => {
  const { ctx, owner, ines } = await givenTeam({ now: "2027-04-20T15:00:00Z" });
  const clients = {
    Whole: [20, {}],
    Larger: [24, { plan: { hoursPerMonth: 80 } }],
    Short: [12, { startsOn: "2027-04-16", billingDay: 1 }],
    Paused: [14, {}, { startsOn: "2027-04-01", endsOn: "2027-04-15" }],
    Later: [1, { startsOn: "2027-04-25", billingDay: 1 }],
  };
  for (const [lastName, [hours, agreement, pause]] of Object.entries(clients)) {
    const { id: clientId } = await owner.clients.add({ firstName: "Ada", lastName });
    const { id: agreementId } = await givenAgreement(ctx, { clientId, ...agreement });
    if (pause) await ctx.db.insert(agreementPauses).values({ agreementId, ...pause });
    await givenTime(ctx, { assistantId: ines.id, clientId, on: "2027-04-19", hours });
  }

  const { items } = await owner.hours.periods.listCurrent({});
  expect(items.map(({ clientName }) => clientName)).toEqual([
    "Ada Paused",
    "Ada Short",
    "Ada Whole",
    "Ada Larger",
  ]);
});

test("a paused client stands on the right page of the list of clients", async () => {
  const { ctx, owner, ines } = await givenTeam({ now: "2027-04-20T15:00:00Z" });
  async function givenUse(lastName, hours, on, pauses = []) {
    const { id: clientId } = await owner.clients.add({ firstName: "Ada", lastName });
    const { id: agreementId } = await givenAgreement(ctx, { clientId });
    for (const pause of pauses)
      await ctx.db.insert(agreementPauses).values({ agreementId, ...pause });
    await givenTime(ctx, { assistantId: ines.id, clientId, on, hours });
  }
  for (let place = 1; place <= 51; place++) await givenUse("Steady", 10, "2027-04-19");
  // Nine days of thirty are served, so these four hours are a third of the period's.
  await givenUse("Back briefly", 4, "2027-04-19", [
    { startsOn: "2027-03-20", endsOn: "2027-04-15" },
    { startsOn: "2027-04-25", endsOn: null },
  ]);
  await givenUse("Worked on pause", 20, "2027-04-19", [
    { startsOn: "2027-04-19", endsOn: "2027-04-19" },
  ]);

  const first = await owner.hours.periods.listCurrent({});
  const second = await owner.hours.periods.listCurrent({ cursor: first.nextCursor });
  expect(first.items[0]).toMatchObject({
    clientName: "Ada Back briefly",
    includedMinutes: 12 * 60,
  });
  expect(second.items.at(-1)).toMatchObject({ clientName: "Ada Worked on pause", usedMinutes: 0 });
});

test("the lists of clients and of next invoices hold everyone once, in order, across their pages", async () => {
  const { ctx, owner, ines } = await givenTeam({ now: "2027-04-20T15:00:00Z" });
  for (let place = 1; place <= 52; place++) {
    const { id: clientId } = await owner.clients.add({
      firstName: "Ada",
      lastName: `No. ${place}`,
    });
    await givenAgreement(ctx, { clientId, startsOn: addDays("2027-02-01", place) });
    await givenTime(ctx, { assistantId: ines.id, clientId, on: "2027-04-20", hours: place / 4 });
  }
  async function readAll(list) {
    const pages = [await list({})];
    while (pages.at(-1).nextCursor) pages.push(await list({ cursor: pages.at(-1).nextCursor }));
    expect(pages.length).toBeGreaterThan(1);
    return pages.flatMap(({ items }) => items);
  }

  const periods = await readAll(owner.hours.periods.listCurrent);
  expect(periods.map(({ usedMinutes }) => usedMinutes)).toEqual(
    Array.from({ length: 52 }, (_, place) => (52 - place) * 15),
  );
  async function expectInvoicesInOrder() {
    const invoices = await readAll(owner.billing.listUpcoming);
    expect(new Set(invoices.map(({ clientId }) => clientId)).size).toBe(52);
    expect(invoices.map(({ on }) => on)).toEqual(invoices.map(({ on }) => on).sort());
    return new Set(invoices.map(({ on }) => on)).size;
  }
  expect(await expectInvoicesInOrder()).toBe(1);
  await billAgreements(ctx);
  expect(await expectInvoicesInOrder()).toBeGreaterThan(25);
});
