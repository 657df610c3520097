import { expect, test } from "vitest";
import { createAgencyWithCall } from "~/testing/calendar";
import { sendDueReminders } from "./reminders.server";

async function remindingAgency() {
  const agency = await createAgencyWithCall();
  async function remindersBy(now) {
    agency.setNow(now);
    await Promise.all([sendDueReminders(agency.ctx), sendDueReminders(agency.ctx)]);
    await agency.deliver();
    return agency.smtp.received
      .map(({ subject }) => subject)
      .filter((subject) => subject.startsWith("Reminder"));
  }
  return { ...agency, remindersBy };
}

test("she is reminded a day and an hour before, once each, in her own zone", async () => {
  const { remindersBy } = await remindingAgency();
  const reminder = "Reminder: your assessment is on Mar 3, 2027 at 9:00 AM (Central Time)";

  expect(await remindersBy("2027-03-02T14:59:00Z")).toEqual([]);
  expect(await remindersBy("2027-03-02T15:00:00Z")).toEqual([reminder]);
  expect(await remindersBy("2027-03-03T13:59:00Z")).toEqual([reminder]);
  expect(await remindersBy("2027-03-03T14:00:00Z")).toEqual([reminder, reminder]);
  expect(await remindersBy("2027-03-03T14:30:00Z")).toEqual([reminder, reminder]);
});

test("a moved call has no reminder for the old time, even one already in the outbox", async () => {
  const { ctx, owner, call, setNow, remindersBy } = await remindingAgency();
  setNow("2027-03-02T15:00:00Z");
  await sendDueReminders(ctx);
  await owner.calls.move({ id: call.id, start: "2027-03-05T15:00:00Z" });

  expect(await remindersBy("2027-03-02T15:00:10Z")).toEqual([]);
  expect(await remindersBy("2027-03-03T14:00:00Z")).toEqual([]);
  expect(await remindersBy("2027-03-04T15:00:00Z")).toEqual([expect.stringContaining("Mar 5")]);

  await owner.calls.cancel({ id: call.id });
  expect(await remindersBy("2027-03-05T14:00:00Z")).toHaveLength(1);
});

test.each([
  ["one reminder for a call that is still ahead", "2027-03-03T14:30:00Z", 1],
  ["none for a call that is past", "2027-03-03T15:00:00Z", 0],
])("a server that was down sends %s", async (_, now, count) => {
  expect(await (await remindingAgency()).remindersBy(now)).toHaveLength(count);
});
