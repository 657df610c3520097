import { expect, test } from "vitest";
import { createAgencyWithHana } from "~/testing/agreements";

test("an end before the resume date takes that date off every page and notice, until it is taken back", async () => {
  const { owner, hana, ines, clientId, start, reach } = await createAgencyWithHana();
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
    const { items } = await ines.notifications.list();
    return items.find(({ type }) => type === "service_changed").message;
  }

  expect(await noticeOf("2027-03-06", { kind: "end", lastDay: "2027-03-30" })).toBe(
    "The last day of service is Mar 30, 2027. Service is paused from Mar 5, 2027 through the last day, Mar 30, 2027.",
  );
  expect(await resumeDays()).toEqual([null, null, null]);
  expect(await noticeOf("2027-03-07", { kind: "resume", resumesOn: "2027-04-10" })).toBe(
    "Service stays paused through the last day, Mar 30, 2027.",
  );

  expect(await noticeOf("2027-03-08", { kind: "take_back_end" })).toBe(
    "Service is no longer scheduled to end. Service is paused from Mar 5, 2027, and resumes on Apr 10, 2027.",
  );
  expect(await resumeDays()).toEqual(["2027-04-10", "2027-04-10", "2027-04-10"]);
});
