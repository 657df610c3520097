import { expect, test } from "vitest";
import { createAgencyWithHana } from "~/testing/agreements";
import { givenTime } from "~/testing/hours";

async function givenStarter(agreement) {
  const given = await createAgencyWithHana();
  const { owner, ines, clientId } = given;
  await given.start(agreement);
  /** The client's stage, and whether Inés can open the client. */
  const seen = async () => [
    (await owner.clients.get({ id: clientId })).stage,
    (await ines.placements.listMyClients()).length > 0,
  ];
  const change = (kind, more = {}) => owner.service.change({ clientId, kind, ...more });
  const preview = (kind, more = {}) => owner.service.preview({ clientId, kind, ...more });
  return { ...given, seen, change, preview };
}

test("a pause prorates both months, closes access on its days and keeps the hours reserved", async () => {
  const { owner, assistantId, reach, seen, change, preview } = await givenStarter();
  const pause = { startsOn: "2027-03-22", resumesOn: "2027-04-11" };
  expect(await preview("pause", pause)).toMatchObject({
    periods: [
      { startsOn: "2027-03-01", after: { includedMinutes: 1626, priceCents: 101_613 } },
      { startsOn: "2027-04-01", after: { includedMinutes: 1600, priceCents: 100_000 } },
    ],
    later: { from: "2027-05-01", afterCents: 150_000 },
    team: {
      changes: [
        "Inés Montoya has no access while service is paused, from Mar 22, 2027 until it resumes on Apr 11, 2027.",
      ],
    },
  });
  await change("pause", pause);
  await expect(change("pause", { startsOn: "2027-06-01" })).rejects.toThrow(
    "already has a current or scheduled pause",
  );

  await reach("2027-03-21");
  expect(await seen()).toEqual(["active", true]);
  await reach("2027-03-22");
  expect(await seen()).toEqual(["paused", false]);
  expect(await owner.assistants.get({ id: assistantId })).toMatchObject({ placedHours: 9 });
  await change("take_back_resume");
  await reach("2027-04-11");
  expect(await seen()).toEqual(["paused", false]);
  await change("resume", { resumesOn: "2027-04-11" });
  expect(await seen()).toEqual(["active", true]);
});

test("a planned pause and a planned end can be canceled", async () => {
  const { reach, seen, change } = await givenStarter();
  await change("pause", { startsOn: "2027-03-10" });
  await change("end", { lastDay: "2027-03-20" });
  await change("take_back_end");
  await change("take_back_pause");
  await reach("2027-03-25");
  expect(await seen()).toEqual(["active", true]);
});

test("a client is served through the last day, and then is churned with the reason", async () => {
  const { owner, clientId, reach, seen, change } = await givenStarter();
  await owner.service.end({ clientId, lastDay: "2027-03-20", reason: "Cost" });
  await reach("2027-03-20");
  expect(await seen()).toEqual(["active", true]);
  await reach("2027-03-21");
  expect(await seen()).toEqual(["churned", false]);
  expect(await owner.agreements.ofClient({ clientId })).toMatchObject({
    churnReason: "Cost",
    agreement: null,
    past: [{ state: "ended", endsOn: "2027-03-20" }],
  });
  expect(await owner.placements.listOfClient({ clientId })).toMatchObject([
    { status: "ended", endsOn: "2027-03-20" },
  ]);
  await expect(change("take_back_end")).rejects.toThrow("no running agreement");
});

test("an end in the past warns about logged time that becomes unbilled or extra", async () => {
  const { agency, assistantId, clientId, reach, seen, change, preview } = await givenStarter();
  await reach("2027-04-25");
  await givenTime(agency.ctx, { assistantId, clientId, on: "2027-03-05", hours: 40 });
  await givenTime(agency.ctx, { assistantId, clientId, on: "2027-04-05", hours: 22 });
  await givenTime(agency.ctx, { assistantId, clientId, on: "2027-04-20", hours: 3 });
  expect(await preview("end", { lastDay: "2027-04-15" })).toMatchObject({
    periods: [{ before: { priceCents: 150_000 }, after: { priceCents: 75_000 } }],
    later: { afterCents: 0 },
    strandedMinutes: 180,
    addedOverageCents: 9000,
  });
  expect(await seen()).toEqual(["active", true]);
  await change("end", { lastDay: "2027-04-15" });
  expect(await seen()).toEqual(["churned", false]);
});

test("dates out of range and pauses that overlap are refused", async () => {
  const { reach, change } = await givenStarter();
  await reach("2027-07-01");
  await expect(change("end", { lastDay: "2027-04-01" })).rejects.toMatchObject({
    data: { fields: { lastDay: "Choose a day from Apr 2, 2027 to Jun 30, 2028" } },
  });
  const pause = (startsOn, resumesOn) => change("pause", { startsOn, resumesOn });
  await expect(pause("2027-06-10", "2027-06-10")).rejects.toThrow("resumesOn");
  await pause("2027-06-10", "2027-06-20");
  await expect(pause("2027-06-19", null)).rejects.toThrow(
    "overlap the pause that starts on Jun 10, 2027",
  );
  await expect(change("call_off")).rejects.toThrow("End it instead");
});

test("an agreement that has not started is canceled entirely", async () => {
  const { owner, clientId, seen, change, preview } = await givenStarter({ startsOn: "2027-03-15" });
  expect((await preview("call_off")).periods).toMatchObject([{ after: { priceCents: 0 } }]);
  await change("call_off", { reason: "Plans changed" });
  expect(await seen()).toEqual(["churned", false]);
  expect((await owner.agreements.ofClient({ clientId })).past).toMatchObject([
    { wasCalledOff: true, endReason: "Plans changed" },
  ]);
});

test("changing only the stage does not change billing, and each way of changing it says so", async () => {
  const { owner, clientId: id, reach, seen } = await givenStarter();
  const stillBilled = [{ id, name: "Hana Weiss" }];
  expect((await owner.clients.update({ id, stage: "paused" })).warning).toContain(
    "is still running",
  );
  expect(await owner.clients.changeMany({ ids: [id], stage: "churned" })).toMatchObject({
    stillBilled,
  });
  expect(await owner.clients.moveCard({ id, stage: "paused", belowId: null })).toMatchObject({
    stillBilled,
  });
  await reach("2027-03-02");
  expect(await seen()).toEqual(["paused", true]);
  expect((await owner.agreements.ofClient({ clientId: id })).agreement.state).toBe("active");
  expect(await owner.clients.update({ id, stage: "active" })).not.toHaveProperty("warning");
});

test("a client is not said to be billed on the first day of a pause, before any job has run", async () => {
  const { agency, owner, clientId: id, change } = await givenStarter();
  await change("pause", { startsOn: "2027-03-03", resumesOn: "2027-03-05" });
  const warningOn = async (date) => {
    agency.setNow(`${date}T15:00:00Z`);
    await owner.clients.update({ id, stage: "active" });
    return (await owner.clients.update({ id, stage: "paused" })).warning;
  };
  expect(await warningOn("2027-03-02")).toBeDefined();
  expect(await warningOn("2027-03-03")).toBeUndefined();
  expect(await warningOn("2027-03-05")).toBeDefined();
});
