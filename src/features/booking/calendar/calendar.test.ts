import { expect, test } from "vitest";
import { assistants, timeOff } from "~/features/assistants/tables.server";
import { followUps } from "~/features/clients/tables.server";
import { placements } from "~/features/placements/tables.server";
import { createAgencyWithCall } from "~/testing/calendar";

test("the calendar has calls, open follow-ups, placement starts and approved time off", async () => {
  const { ctx, owner, addVa, addAdmin, clientId } = await createAgencyWithCall();
  const now = ctx.clock.now();
  const { userId } = await addVa();
  await ctx.db.insert(assistants).values({ userId, createdAt: now }).onConflictDoNothing();
  const [{ id: assistantId }] = await ctx.db.select().from(assistants);
  const away = { assistantId, startsOn: "2027-02-20", endsOn: "2027-03-02", requestedAt: now };
  await ctx.db.insert(timeOff).values([
    { ...away, status: "approved" },
    { ...away, startsOn: "2027-03-05", endsOn: "2027-03-05" },
  ]);
  await ctx.db.insert(placements).values({
    clientId,
    assistantId,
    hoursPerWeek: 10,
    startsOn: "2027-03-04",
    chosenStartsOn: "2027-03-04",
    hoursSet: [],
    createdAt: now,
  });
  await ctx.db.insert(followUps).values([
    { clientId, title: "Send the plan", dueOn: "2027-03-03" },
    { clientId, title: "Done", dueOn: "2027-03-03", doneAt: now },
  ]);
  const week = { from: "2027-03-01", to: "2027-03-08" };

  expect(await owner.calendar.get(week)).toMatchObject({
    calls: [{ guestName: "Nora Quill" }],
    dayEntries: [
      { title: "Follow up with Nora Quill: Send the plan", startsOn: "2027-03-03" },
      { title: "Inés Montoya starts with Nora Quill", startsOn: "2027-03-04" },
      { title: "Inés Montoya is off", endsOn: "2027-03-02" },
    ],
  });

  const other = (await addAdmin("Odette Marsh", "odette@example.com")).api.booking;
  await other.availability.setMine(await other.availability.getMine());
  const hostId = (await other.calls.listHosts()).find(({ isMe }) => isMe).id;
  expect(await owner.calendar.get({ ...week, hostId })).toMatchObject({
    calls: [],
    dayEntries: [{ kind: "placement" }, { kind: "time_off" }],
  });
});

test("her secret address lists her calls, without the guest's link, until it is replaced", async () => {
  const { api, owner, call } = await createAgencyWithCall();
  await owner.calendar.setMySubscription({ isOn: true });
  const token = (await owner.calendar.getMySubscription()).address.split("/").at(-2);
  const read = async () =>
    (await api.booking.calendar.readSubscription({ token })).replace(/\r\n /g, "");

  expect(await read()).toContain(`UID:${call.id}@alongside`);
  expect(await read()).not.toContain(call.token);
  await owner.calls.cancel({ id: call.id });
  expect(await read()).not.toContain("VEVENT");

  await owner.calendar.setMySubscription({ isOn: true });
  await expect(read()).rejects.toMatchObject({ code: "NOT_FOUND" });
});
