import { expect, test } from "vitest";
import { givenAgreement } from "~/testing/agreements";
import { createMatchingAgency, usualBrief } from "~/testing/matching";

async function givenClient() {
  const agency = await createMatchingAgency();
  const clientId = await agency.addClient("Hana");
  const my = agency.asClient(clientId).matching.my;
  return {
    ...agency,
    clientId,
    my,
    ines: await agency.addSignedInAssistant("Ines"),
    bea: await agency.addAssistant("Bea"),
    accept: async (...terms) =>
      my.acceptOffer({ offerId: await agency.offer(clientId, ...terms), name: "Hana Weiss" }),
    stage: async () => (await agency.owner.clients.get({ id: clientId })).stage,
  };
}

async function givenChoice() {
  const given = await givenClient();
  const { owner, clientId, ines, bea } = given;
  await owner.matching.openSearch({ ...usualBrief, clientId });
  await given.shortlist(clientId, [ines.id, bea]);
  await given.my.choose({ assistantId: ines.id });
  return given;
}

const newsOf = async (api) => (await api.notifications.list()).items.map(({ message }) => message);

test("acceptance frees the other candidates, emails the client, opens the checklist, and starts on the agreed day", async () => {
  const { owner, my, ines, clientId, accept, stage, goTo, placementsOf } = await givenChoice();
  expect((await my.get()).step).toBe("await_offer");
  await accept("2027-03-11");

  expect(await placementsOf(clientId)).toEqual([["Ines", "active", 9, "2027-03-11", null]]);
  expect(await newsOf(ines.api)).toEqual([
    "You will be working with Hana Weiss from Mar 11, 2027, for 9 hours a week.",
  ]);
  const [{ steps }] = await ines.api.matching.onboarding.listMine();
  await ines.api.matching.onboarding.setDone({ id: steps[0].id, isDone: true });
  const [seen] = await owner.matching.onboarding.ofClient({ clientId });
  expect(seen.steps.map(({ doneByName }) => doneByName)).toEqual(["Ines", null, null, null, null]);

  await goTo("2027-03-10");
  expect([await stage(), (await my.get()).step]).toEqual(["onboarding", "await_start"]);
  expect(await ines.api.placements.listMyClients()).toEqual([]);
  expect(await ines.api.placements.listMyWaitingClients()).toMatchObject([{ firstName: "Hana" }]);

  await goTo("2027-03-11");
  expect([await stage(), (await my.get()).step]).toEqual(["active", "working"]);
  expect(await ines.api.placements.listMyClients()).toHaveLength(1);
  expect(await owner.matching.listSearches({ clientId })).toMatchObject([
    { promises: { firstDay: { day: 10, isKept: true } } },
  ]);

  await owner.clients.update({ id: clientId, stage: "onboarding" });
  await goTo("2027-03-12");
  expect(await stage()).toBe("onboarding");
});

test("a plan larger than the assistant's week places only the free hours, and alerts the owner", async () => {
  const { owner, clientId, accept, placementsOf } = await givenChoice();
  await accept("2027-03-11", "scale");
  expect(await placementsOf(clientId)).toEqual([["Ines", "active", 20, "2027-03-11", null]]);
  expect((await newsOf(owner)).join()).toContain("placed for 20 hours a week of the 28 needed");
});

test("if the chosen assistant has left, the acceptance stands and the next choice is placed at once", async () => {
  const { owner, my, ines, bea, clientId, accept, shortlist, placementsOf } = await givenChoice();
  await owner.assistants.setStatus({ id: ines.id, status: "inactive" });
  await accept("2027-03-11");
  expect(await newsOf(owner)).toContain("This assistant is inactive. Send a new shortlist.");

  await shortlist(clientId, [bea]);
  expect((await my.get()).choiceStartsOn).toBe("2027-03-11");
  await my.choose({ assistantId: bea });
  expect(await placementsOf(clientId)).toEqual([["Bea", "active", 9, "2027-03-11", null]]);
});

test("an offer works without a search, whether the assistant is assigned before it or after", async () => {
  const { owner, ines, bea, clientId, accept, stage, goTo, ...agency } = await givenClient();
  await owner.placements.assign({ clientId, assistantId: bea, hoursPerWeek: 9 });
  await accept("2027-03-01");
  expect(await stage()).toBe("active");
  const [{ steps }] = await owner.matching.onboarding.ofClient({ clientId });
  const tick = ines.api.matching.onboarding.setDone({ id: steps[0].id, isDone: true });
  await expect(tick).rejects.toThrow("Step not found");

  const joy = await agency.addClient("Joy");
  const offerId = await agency.offer(joy, "2027-03-04");
  await owner.matching.acceptOffer({ clientId: joy, offerId, name: "Joy Weiss" });
  await goTo("2027-03-05");
  expect((await owner.clients.get({ id: joy })).stage).toBe("onboarding");
  await owner.placements.assign({ clientId: joy, assistantId: ines.id, hoursPerWeek: 9 });
  await goTo("2027-03-05");
  expect((await owner.clients.get({ id: joy })).stage).toBe("active");
  expect(await ines.api.matching.onboarding.listMine()).toHaveLength(1);
});

test("assigning by hand ends an open search and frees its holds", async () => {
  const { owner, bea, clientId, goTo, placementsOf } = await givenChoice();
  await goTo("2027-03-02");
  await owner.placements.assign({ clientId, assistantId: bea, hoursPerWeek: 6 });
  await goTo("2027-03-02");
  expect(await placementsOf(clientId)).toEqual([["Bea", "active", 6, "2027-03-02", null]]);
  expect(await owner.matching.listSearches({ clientId })).toMatchObject([{ chosenName: "Bea" }]);
});

test("losing a client before acceptance frees even the chosen assistant", async () => {
  const { owner, clientId, goTo, placementsOf } = await givenChoice();
  await goTo("2027-03-20");
  expect(await placementsOf(clientId)).toMatchObject([["Ines", "held", 9, "2027-03-01", null]]);
  await owner.clients.update({ id: clientId, stage: "churned" });
  await goTo("2027-03-20");
  expect(await placementsOf(clientId)).toEqual([]);
});

async function givenReplacement() {
  const given = await givenClient();
  const { ctx, owner, my, clientId, ines, bea } = given;
  await givenAgreement(ctx, { clientId });
  await owner.placements.assign({ clientId, assistantId: ines.id, hoursPerWeek: 12 });
  await owner.workspace.tasks.add({ clientId, title: "File", assistantId: ines.id });
  await given.goTo("2027-04-05");
  await my.askForReplacement({ reason: "Too slow" });
  await expect(my.askForReplacement({})).rejects.toThrow("already in progress");
  await expect(given.shortlist(clientId, [ines.id])).rejects.toThrow("was replaced");
  await given.shortlist(clientId, [bea]);
  await my.choose({ assistantId: bea });
  const taskOwner = async () =>
    (await owner.workspace.tasks.list({ clientId })).open[0].assistantName;
  return { ...given, taskOwner };
}

test("a client who never had a search is given a replacement on day 10, with no new offer", async () => {
  const { owner, my, ines, clientId, goTo, setNow, placementsOf, taskOwner } =
    await givenReplacement();
  expect(await my.get()).toMatchObject({
    step: "await_start",
    timeline: { startsOn: "2027-04-05", replacesName: "Ines", firstDayOn: "2027-04-15" },
  });
  expect((await newsOf(ines.api)).join()).toContain(
    "Your last day with Hana Weiss is Apr 14, 2027",
  );
  expect((await newsOf(ines.api)).join()).not.toContain("Too slow");

  await goTo("2027-04-14");
  expect([await taskOwner(), (await ines.api.placements.listMyClients()).length]).toEqual([
    "Ines",
    1,
  ]);
  // The former assistant's access ends at midnight, whether or not the sweep has run.
  setNow("2027-04-15T04:00:00Z");
  await expect(ines.api.workspace.handbook.get({ clientId })).rejects.toThrow("Client not found");

  await goTo("2027-04-15");
  expect(await taskOwner()).toBe("Bea");
  expect(await placementsOf(clientId)).toEqual([
    ["Bea", "active", 12, "2027-04-15", null],
    ["Ines", "ended", 12, "2027-03-01", "2027-04-14"],
  ]);
  expect((await owner.placements.listOfClient({ clientId }))[0]).toMatchObject({ isLead: true });
  expect(await owner.matching.listSearches({ clientId })).toMatchObject([
    { askedBy: "client", reason: "Too slow", promises: { firstDay: { day: 10, isKept: true } } },
  ]);
});

test("a changeover can be moved, or canceled so that the current assistant stays", async () => {
  const { owner, bea, clientId, placementsOf, shortlist, taskOwner } = await givenReplacement();
  await owner.matching.moveStart({ clientId, startsOn: "2027-04-20" });
  expect((await placementsOf(clientId))[1]).toEqual([
    "Ines",
    "active",
    12,
    "2027-03-01",
    "2027-04-19",
  ]);

  const [, successor] = await owner.placements.listOfClient({ clientId });
  await owner.placements.end({ id: successor.id });
  expect(await placementsOf(clientId)).toEqual([["Ines", "active", 12, "2027-03-01", null]]);

  await owner.matching.askForReplacement({ clientId });
  await shortlist(clientId, [bea]);
  await owner.matching.choose({ clientId, assistantId: bea, startsOn: "2027-04-05" });
  expect(await taskOwner()).toBe("Bea");
  expect(await owner.matching.listSearches({ clientId })).toHaveLength(2);
});
