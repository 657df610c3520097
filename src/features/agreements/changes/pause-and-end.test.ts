import { expect, test } from "vitest";
import { activities } from "~/features/clients/tables.server";
import { createAgencyWithHana } from "~/testing/agreements";

test("an end before the resume date takes that date off every page and notice, until it is taken back", async () => {
  const { agency, owner, hana, ines, clientId, start, reach } = await createAgencyWithHana();
  await start();
  await owner.service.pause({ clientId, startsOn: "2027-03-05", resumesOn: "2027-04-15" });
  const resumeDays = async () => [
    (await hana.agreements.my.get()).agreement.pause.resumesOn,
    (await owner.agreements.ofClient({ clientId })).agreement.pause.resumesOn,
    (await owner.agreements.getOutline({ clientId })).current.pause.resumesOn,
  ];
  async function noticeOf(date, change) {
    await reach(date);
    await owner.service.change({ clientId, ...change });
    // The client's email and the admins' notification have the timeline's words.
    const rows = await agency.ctx.db.select().from(activities).orderBy(activities.id);
    return `${rows.findLast(({ description }) => /^(Service|The last day)/.test(description)).description}.`;
  }

  expect(await noticeOf("2027-03-06", { kind: "end", lastDay: "2027-03-30" })).toBe(
    "The last day of service is Mar 30, 2027. Service is paused from Mar 5, 2027 through the last day, Mar 30, 2027.",
  );
  expect(await resumeDays()).toEqual([null, null, null]);
  const [{ title, message }] = (await ines.notifications.list()).items;
  expect(`${title} ${message}`).toContain("Mar 30, 2027");
  expect(`${title} ${message}`).not.toContain("Apr 15");
  expect(await noticeOf("2027-03-07", { kind: "resume", resumesOn: "2027-04-10" })).toBe(
    "Service stays paused through the last day, Mar 30, 2027.",
  );

  expect(await noticeOf("2027-03-08", { kind: "take_back_end" })).toBe(
    "Service is no longer scheduled to end. Service is paused from Mar 5, 2027, and resumes on Apr 10, 2027.",
  );
  expect(await resumeDays()).toEqual(["2027-04-10", "2027-04-10", "2027-04-10"]);
});
