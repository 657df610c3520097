import { expect, test } from "vitest";
import { overwrite } from "~/testing/edits";
import { givenTime } from "~/testing/hours";
import { givenSmallAgency } from "~/testing/my-page";

/** Inés joined on 1 March 2027, and is available for 30 hours a week. */
async function givenInes() {
  const given = await givenSmallAgency();
  const { agency, owner, hana, ines } = given;
  const goTo = (date) => agency.setNow(`${date}T15:00:00Z`);
  await owner.training.grantCertificate({ assistantId: ines.id });
  return {
    ...given,
    work: (on, hours, assistantId = ines.id) =>
      givenTime(agency.ctx, { assistantId, clientId: hana.id, on, hours }),
    async setHoursOn(date, hoursPerWeek, id = ines.id) {
      goTo(date);
      await overwrite(owner.assistants.updateProfile, { hoursPerWeek }, { id });
    },
    async setStatusOn(date, status, id = ines.id) {
      goTo(date);
      await owner.assistants.setStatus({ id, status });
    },
    /** Each assistant's name, hours worked, hours available and utilization. */
    async team(from, to) {
      goTo("2027-08-01");
      const { tables } = await owner.insights.getReport({ report: "capacity", from, to });
      return tables.find(({ key }) => key === "team").rows.map(({ cells }) => cells);
    },
  };
}

test("each day counts the weekly hours that were set last on or before it", async () => {
  const { work, setHoursOn, team } = await givenInes();
  await work("2027-03-03", 30);
  await setHoursOn("2027-03-15", 50);
  await setHoursOn("2027-03-15", 10);
  await setHoursOn("2027-06-01", 40);

  expect(await team("2027-03-01", "2027-03-14")).toEqual([["Inés", 30, 60, 50]]);
  expect(await team("2027-03-01", "2027-03-28")).toEqual([["Inés", 30, 80, 37.5]]);
  expect(await team("2027-06-01", "2027-06-07")).toEqual([["Inés", 0, 40, 0]]);
});

test("days on leave or inactive do not count, whatever the status is today", async () => {
  const { setStatusOn, team } = await givenInes();
  await setStatusOn("2027-03-08", "on_leave");
  await setStatusOn("2027-03-15", "busy");
  await setStatusOn("2027-03-22", "inactive");
  await setStatusOn("2027-05-03", "available");
  await setStatusOn("2027-05-10", "inactive");

  expect(await team("2027-03-01", "2027-03-31")).toEqual([["Inés", 0, 60, 0]]);
  expect(await team("2027-04-01", "2027-04-30")).toEqual([]);
  expect(await team("2027-05-01", "2027-05-31")).toEqual([["Inés", 0, 30, 0]]);
});

test("hours from before the record count against the first weekly hours that were set", async () => {
  const { owner, work, setHoursOn, setStatusOn, team } = await givenInes();
  const { assistantId } = await owner.assistants.invite({ name: "Bea", email: "bea@example.com" });
  await work("2027-02-01", 7, assistantId);
  await work("2027-02-14", 7, assistantId);
  await setHoursOn("2027-03-05", 14, assistantId);
  await setHoursOn("2027-04-05", 35, assistantId);
  await setStatusOn("2027-04-06", "inactive", assistantId);

  expect(await team("2027-02-01", "2027-02-28")).toEqual([["Bea", 14, 28, 50]]);
});
