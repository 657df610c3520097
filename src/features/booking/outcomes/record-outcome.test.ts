import { expect, test } from "vitest";
import { changeStage } from "~/features/clients/index.server";
import { enquiries } from "~/features/clients/tables.server";
import { getJourney } from "~/features/matching/journey/journey.server";
import { createAgencyWithCall } from "~/testing/calendar";
import { processes } from "../tables.server";
import { startProcess } from "./start-process.server";

test("a held assessment moves the stage and starts the ten days on the call's date in the agency's zone", async () => {
  const { ctx, owner, call, clientId, setNow } = await createAgencyWithCall();
  const process = () => getJourney(ctx, clientId);
  await owner.calls.move({ id: call.id, start: "2027-03-11T02:00:00Z" });
  setNow("2027-03-15T04:30:00Z");

  await owner.calls.recordOutcome({ id: call.id, outcome: "held" });
  await owner.calls.recordOutcome({ id: call.id, outcome: "held" });
  expect(await process()).toMatchObject({ startsOn: "2027-03-10", day: 5 });
  expect((await owner.calls.get({ id: call.id })).stage).toBe("assessment_completed");
  await expect(owner.calls.cancel({ id: call.id })).rejects.toThrow("marked as held");

  await owner.calls.recordOutcome({ id: call.id, outcome: "booked" });
  expect(await process()).toBeNull();
});

test.each([
  ["days afterwards", "2027-03-08T12:00:00Z", "2027-03-03T15:00:00Z"],
  ["ahead of its time", "2027-03-02T12:00:00Z", "2027-03-02T12:00:00Z"],
])(
  "an assessment marked as held %s stops the reply clock when they spoke",
  async (_, now, spoke) => {
    const { ctx, owner, call, setNow } = await createAgencyWithCall();
    setNow(now);
    await owner.calls.recordOutcome({ id: call.id, outcome: "held" });
    expect(await ctx.db.select().from(enquiries)).toMatchObject([{ repliedAt: new Date(spoke) }]);
  },
);

test("neither scheduling nor holding an assessment touches a later stage", async () => {
  const { ctx, owner, clientId, hostId } = await createAgencyWithCall();
  for (const [index, stage] of ["onboarding", "active", "paused", "churned"].entries()) {
    await changeStage(ctx, clientId, stage);
    const start = `2027-03-1${index}T15:00:00Z`;
    const { id } = await owner.calls.schedule({ clientId, hostId, kind: "assessment", start });
    await owner.calls.recordOutcome({ id, outcome: "held" });
    expect((await owner.calls.get({ id })).stage).toBe(stage);
  }
});

test("a no-show can be marked once the call has begun, and is mailed only when the owner asks", async () => {
  const { owner, call, setNow, deliver, smtp } = await createAgencyWithCall();
  const mark = () => owner.calls.recordOutcome({ id: call.id, outcome: "no_show" });
  await expect(mark()).rejects.toThrow("hasn’t started");

  setNow("2027-03-03T15:10:00Z");
  await mark();
  await deliver();
  expect(smtp.received).toEqual([]);

  await owner.links.offerRebooking({ callId: call.id });
  await deliver();
  expect(smtp.received).toMatchObject([{ subject: "Pick a new time for your assessment" }]);
  expect((await owner.calls.get({ id: call.id })).stage).toBe("assessment_scheduled");
});

test("a clock that a purchase began is not begun again by a held assessment", async () => {
  const { ctx, owner, call, clientId, setNow } = await createAgencyWithCall();
  await Promise.all([startProcess(ctx, clientId), startProcess(ctx, clientId)]);
  setNow("2027-03-03T16:00:00Z");
  await owner.calls.recordOutcome({ id: call.id, outcome: "held" });
  expect(await ctx.db.select().from(processes)).toMatchObject([{ startsOn: "2027-03-01" }]);

  setNow("2027-06-01T16:00:00Z");
  expect(await startProcess(ctx, clientId)).toEqual({ startsOn: "2027-06-01" });
});
