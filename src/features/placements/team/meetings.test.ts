// Changes that meet in ways that the simulation brings about.
import { expect, test } from "vitest";
import { createClientWithAna } from "~/testing/changeovers";

test("hours that were kept from a renewal are the owner's again once it is canceled", async () => {
  const { owner, clientId, ana, assign, renew, goTo, team, newsOf } = await createClientWithAna();
  await assign(ana, { hoursPerWeek: 5 });
  await renew("2027-04-01", 160);
  await owner.agreements.takeBackRenewal({ clientId });
  await goTo("2027-04-02");
  expect(await team()).toEqual([["Ana", "active", 5, "2027-03-01", null]]);

  await newsOf({ api: owner });
  await renew("2027-05-01", 160);
  expect((await newsOf({ api: owner })).join()).toContain("This would overbook Ana");
});

test("hours that the owner set for later outlast a renewal that would overbook", async () => {
  const { ana, assign, renew, goTo, team } = await createClientWithAna();
  await assign(ana, { hoursPerWeek: 12, hoursFrom: "2027-04-20" });
  await renew("2027-04-01", 160);
  await goTo("2027-04-20");
  expect(await team()).toEqual([["Ana", "active", 12, "2027-03-01", null]]);
});

test("a first day that comes forward brings the hours that were set for it", async () => {
  const { owner, clientId, bea, assign, replaceBySearch, newsOf } = await createClientWithAna();
  await replaceBySearch(bea);
  await owner.matching.moveStart({ clientId, startsOn: "2027-03-20" });
  await assign(bea, { hoursPerWeek: 12 });
  await newsOf(bea);
  await owner.matching.moveStart({ clientId, startsOn: "2027-03-08" });
  expect(await newsOf(bea)).toEqual(["You start with Hana Weiss on Mar 8, 2027."]);
  expect((await owner.placements.listOfClient({ clientId }))[1].hoursPerWeek).toBe(12);
});

test("a stand-in for two absences is told which one is off", async () => {
  const { ana, cleo, absence, cover, goTo, newsOf } = await createClientWithAna();
  await cover(await absence(ana, "2027-03-08", "2027-03-09"), cleo);
  const id = await absence(ana, "2027-03-15", "2027-03-16");
  await cover(id, cleo);
  await newsOf(cleo);
  await ana.api.assistants.timeOff.withdraw({ id });
  await goTo("2027-03-02");
  expect(await newsOf(cleo)).toEqual([
    "You will not be a stand-in for Hana Weiss from Mar 15, 2027 to Mar 16, 2027 after all.",
  ]);
});

test("a candidate who is placed by hand beside the outgoing assistant leaves the shortlist", async () => {
  const { owner, hana, clientId, bea, cleo, assign, shortlist, goTo } = await createClientWithAna();
  await owner.matching.askForReplacement({ clientId });
  await shortlist(clientId, [bea.id, cleo.id]);
  const { id } = await assign(bea, { hoursPerWeek: 2 });
  await goTo("2027-03-02");
  expect(await hana.matching.my.get()).toMatchObject({
    step: "choose",
    candidates: [{ name: "Cleo" }],
  });

  await owner.placements.end({ id });
  await assign(cleo, { hoursPerWeek: 2 });
  await goTo("2027-03-03");
  expect(await hana.matching.my.get()).toMatchObject({
    step: "await_shortlist",
    candidates: [],
    holdsUntil: null,
  });
});

test("more hours until a renewal are not added to the renewal's own", async () => {
  const { ana, assign, renew, team } = await createClientWithAna();
  await renew("2027-04-01", 80);
  await assign(ana, { hoursPerWeek: 20 });
  expect(await team()).toEqual([["Ana", "active", 20, "2027-03-01", null]]);
});

test("a preview names the overbooking that the change is refused for, also after the last day", async () => {
  const { owner, clientId, bea, assign, addClient } = await createClientWithAna();
  await owner.service.end({ clientId, lastDay: "2027-03-20" });
  const elsewhere = { clientId: await addClient("Joy"), assistantId: bea.id, hoursPerWeek: 15 };
  await owner.placements.assign({ ...elsewhere, startsOn: "2027-04-01" });
  const why = "This would overbook Bea: 24 hours a week placed, with only 20 available.";
  const change = { clientId, assistantId: bea.id, hoursPerWeek: 9 };
  expect((await owner.placements.previewAssign(change)).overbookings).toEqual([why]);
  await expect(assign(bea)).rejects.toThrow(why);
});
