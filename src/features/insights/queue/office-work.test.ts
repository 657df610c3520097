import { expect, test } from "vitest";
import { givenAgreement } from "~/testing/agreements";
import { createBillingAgency } from "~/testing/billing";
import { givenAvailableAssistant } from "~/testing/team";

async function givenBilledNora() {
  const agency = await createBillingAgency();
  const { ctx, owner, clientId } = agency;
  const ines = await givenAvailableAssistant(agency, owner, "Ines");
  await givenAgreement(ctx, { clientId });
  await owner.api.placements.assign({ clientId, assistantId: ines.id, hoursPerWeek: 9 });
  await agency.billOn("2027-03-01");
  const titles = async () =>
    (await owner.api.insights.getQueue({ limit: 9 })).rows.map(({ title }) => title);
  return { ...agency, ines, titles };
}

test("an invoice is in the queue, and its client at risk, from the day after it was due until it is paid", async () => {
  const { owner, billing, invoice, setNow, titles } = await givenBilledNora();

  setNow("2027-03-09T04:59:59Z");
  expect(await titles()).toEqual([]);
  setNow("2027-03-09T05:00:00Z");
  expect(await titles()).toEqual(["Collect $1,500.00 from Nora Quill"]);
  const [{ reasons }] = await owner.api.insights.listAtRisk();
  expect(reasons).toContain("$1,500.00 is 1 day late");

  const { id } = await invoice("INV-0001");
  await billing.recordPayment({ id, amount: "1500", method: "check", paidOn: "2027-03-09" });
  expect(await titles()).toEqual([]);
});

test("a submitted week waits until it is approved, and its extra hours count as earned", async () => {
  const { owner, ines, clientId, setNow, billOn, titles } = await givenBilledNora();
  setNow("2027-03-05T23:00:00Z");
  for (const workedOn of ["2027-03-02", "2027-03-03", "2027-03-04"]) {
    await ines.api.hours.entries.add({ work: clientId, workedOn, duration: "14" });
  }
  await ines.api.hours.weeks.submit({ startsOn: "2027-03-01" });
  expect(await titles()).toEqual(["Approve 1 timesheet"]);
  await owner.api.hours.weeks.approve({ weeks: (await owner.api.hours.weeks.list()).items });
  expect(await titles()).toEqual([]);

  await billOn("2027-04-01");
  const march = { report: "margin", from: "2027-03-01", to: "2027-03-31" };
  expect((await owner.api.insights.getReport(march)).figures).toMatchObject([
    { key: "earned", value: 159_000 },
    { key: "pay", value: 0, note: "Excludes 42 h with no pay rate" },
    {},
    {},
  ]);
});

test("an imported client who pays through Stripe stays in the queue until linked", async () => {
  const { ctx, addClient, titles } = await givenBilledNora();
  const clientId = await addClient("Pia");
  await givenAgreement(ctx, { clientId, payMethod: "stripe", movedInOn: "2027-03-01" });
  expect(await titles()).toContain("Link 1 client to Stripe");
});
