import { expect, test } from "vitest";
import { createAgencyWithHana } from "~/testing/agreements";
import { overwrite } from "~/testing/edits";

async function givenStarter(agreement) {
  const given = await createAgencyWithHana();
  const { owner, hana, clientId } = given;
  await given.start(agreement);
  const standing = async () => (await hana.agreements.my.get()).agreement;
  const choice = async (key) => (await standing()).renewal.choices.find((one) => one.key === key);
  const weeklyHours = async () =>
    (await owner.placements.listOfClient({ clientId }))[0].hoursPerWeek;
  const subjects = async () => (await given.mailToHana()).map(({ subject }) => subject);
  return { ...given, standing, choice, weeklyHours, subjects };
}

test("the window opens 30 days ahead, and without an answer service continues month by month", async () => {
  const { hana, reach, standing, subjects, noticesOf } = await givenStarter();
  await reach("2027-07-31");
  expect(await subjects()).toEqual([]);
  await expect(hana.service.my.end({})).rejects.toThrow("not up for renewal");

  await reach("2027-08-01");
  expect(await subjects()).toEqual(["Your term ends on Aug 31, 2027"]);
  expect(await noticesOf("renewal_open")).toHaveLength(1);
  // The owner has not confirmed the prices, so no package is offered.
  expect((await standing()).renewal.choices).toMatchObject([{ key: "same", termMonths: 6 }]);

  await reach("2027-09-01");
  await reach("2027-10-12");
  expect(await noticesOf("renewal_unanswered")).toHaveLength(1);
  expect(await standing()).toMatchObject({
    state: "active",
    renewal: { state: "month_to_month", startsOn: "2027-11-01" },
  });
  await hana.service.my.end({ reason: "Hired in-house" });
  expect(await standing()).toMatchObject({ endsOn: "2027-10-31" });
});

test("a client upgrades to the package that was shown, and the assistant's hours change on that day", async () => {
  const { owner, hana, reach, standing, choice, weeklyHours, noticesOf } = await givenStarter();
  await owner.agreements.confirmPrices();
  await reach("2027-08-10");
  const read = await choice("growth");
  const reprice = (price) => overwrite(owner.agreements.savePackage, { price }, { slug: "growth" });
  await reprice("2600");
  await expect(hana.service.my.renew({ ...read, name: "Hana" })).rejects.toThrow("have changed");

  await hana.service.my.renew({ ...(await choice("growth")), name: "Hana" });
  await reprice("9000");
  await reach("2027-08-31");
  expect(await weeklyHours()).toBe(9);
  await reach("2027-09-01");
  expect(await weeklyHours()).toBe(18);
  expect(await standing()).toMatchObject({
    plan: { hoursPerMonth: 80, priceCents: 260_000 },
    termEndsOn: "2028-02-29",
    texts: [
      { acceptedName: "Hana", wording: expect.stringContaining("from Sep 1, 2027, for $2,600") },
      { wording: "The agreed text" },
    ],
  });
  expect(await noticesOf("renewal_unanswered")).toEqual([]);
});

test("a plan that would overbook the assistant leaves the hours to the owner", async () => {
  const { owner, clientId, reach, weeklyHours, noticesOf } = await givenStarter();
  const figures = { hoursPerMonth: 120, price: "3500", rolloverCapHours: 0, overageRate: "45" };
  const terms = { ...figures, planName: "Scale", termMonths: 6, name: "Hana", clientId };
  const record = (startsOn) => owner.agreements.recordRenewal({ ...terms, startsOn });
  await expect(record("2027-04-15")).rejects.toThrow("first day of a future billing period");
  await record("2027-05-01");
  await expect(record("2027-04-01")).rejects.toThrow("already renewed");
  await owner.agreements.takeBackRenewal({ clientId });
  await record("2027-04-01");

  await reach("2027-04-01");
  expect(await weeklyHours()).toBe(9);
  expect(await noticesOf("placement_hours_differ")).toMatchObject([
    { message: expect.stringContaining("28 hours a week. This would overbook Inés Montoya") },
  ]);
});

test("the calendar shows the term's end, until an end takes its place", async () => {
  const { owner, clientId } = await givenStarter();
  const august = { from: "2027-08-01T00:00:00Z", to: "2027-09-01T00:00:00Z" };
  const entries = async () => (await owner.booking.calendar.get(august)).dayEntries;
  expect(await entries()).toMatchObject([
    { title: "Renewal due: Hana Weiss", startsOn: "2027-08-31" },
  ]);
  await owner.service.end({ clientId, lastDay: "2027-08-20" });
  expect(await entries()).toMatchObject([
    { title: "Last day: Hana Weiss", startsOn: "2027-08-20" },
  ]);
});

test("a term that ran out before the agency moved in is announced to no one", async () => {
  const given = await givenStarter({ startsOn: "2026-01-01", movedInOn: "2027-03-01" });
  await given.reach("2027-03-02");
  expect(await given.subjects()).toEqual([]);
  expect(await given.noticesOf("renewal_unanswered")).toEqual([]);
});
