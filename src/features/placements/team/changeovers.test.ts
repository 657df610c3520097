import { expect, test } from "vitest";
import { createClientWithAna } from "~/testing/changeovers";

const subjectsOf = (mail) => mail.map(({ subject }) => subject);

async function givenSuccessor() {
  const given = await createClientWithAna();
  const successor = await given.assign(given.bea, {
    replacesId: given.anasId,
    startsOn: "2027-03-13",
  });
  await given.forget();
  return { ...given, beasId: successor.id };
}

test.each([
  ["by hand", ({ assign, cleo, beasId }) => assign(cleo, { replacesId: beasId })],
  ["by a search", ({ replaceBySearch, cleo }) => replaceBySearch(cleo)],
])("a successor who is swapped %s leaves the changeover where it was", async (_, swap) => {
  const given = await givenSuccessor();
  const { owner, clientId, ana, bea, team, openersOn, newsOf, mailOnTeam, goTo } = given;
  await owner.workspace.tasks.add({ clientId, title: "File", assistantId: ana.id });
  await given.forget();
  await swap(given);

  expect(await team()).toEqual([
    ["Ana", "active", 9, "2027-03-01", "2027-03-12"],
    ["Cleo", "active", 9, "2027-03-13", null],
  ]);
  expect([await openersOn("2027-03-12"), await openersOn("2027-03-13")]).toEqual([
    ["Ana"],
    ["Cleo"],
  ]);
  expect(await newsOf(bea)).toEqual(["You will not be working with Hana Weiss after all."]);
  const [mail, ...more] = await mailOnTeam();
  expect([mail.subject, more]).toEqual(["Cleo starts on Mar 13, 2027", []]);

  await goTo("2027-03-13");
  expect((await owner.placements.listOfClient({ clientId }))[0]).toMatchObject({
    assistantName: "Cleo",
    isLead: true,
  });
  expect((await owner.workspace.tasks.list({ clientId })).open[0].assistantName).toBe("Cleo");
  expect(await mailOnTeam()).toEqual([]);
});

test("a swap to a later day keeps the outgoing assistant until then, who is told", async () => {
  const { ana, cleo, beasId, assign, team, newsOf } = await givenSuccessor();
  await assign(cleo, { replacesId: beasId, startsOn: "2027-03-20" });
  expect(await team()).toEqual([
    ["Ana", "active", 9, "2027-03-01", "2027-03-19"],
    ["Cleo", "active", 9, "2027-03-20", null],
  ]);
  expect((await newsOf(ana)).join()).toContain("Your last day with Hana Weiss is Mar 19, 2027");
});

test.each([
  ["called off", ({ owner, beasId }) => owner.placements.end({ id: beasId })],
  ["made inactive", ({ owner, bea }) => owner.assistants.setStatus({ ...bea, status: "inactive" })],
  [
    "swapped for the outgoing assistant",
    ({ assign, ana, beasId }) => assign(ana, { replacesId: beasId }),
  ],
])(
  "when a successor is %s, the outgoing assistant stays, and both sides are told",
  async (_, act) => {
    const given = await givenSuccessor();
    await act(given);
    expect(await given.team()).toEqual([["Ana", "active", 9, "2027-03-01", null]]);
    expect(await given.newsOf(given.ana)).toEqual([
      "You are staying with Hana Weiss, and no longer have a last day.",
    ]);
    expect(subjectsOf(await given.mailOnTeam())).toEqual(["Bea will not be starting"]);
  },
);

test.each([
  ["before the search", "2027-04-02", "first"],
  ["during the search", "2027-03-25", "first"],
  ["after the choice", "2027-03-25", "last"],
  ["after the changeover", "2027-03-05", "last"],
])("a renewal to 80 hours that begins %s gives the successor 18 a week", async (_, day, order) => {
  const { bea, renew, replaceBySearch, goTo, team, queue } = await createClientWithAna();
  if (order === "first") await renew("2027-04-01", 80);
  await goTo(day);
  await replaceBySearch(bea);
  if (order === "last") await renew("2027-04-01", 80);
  await goTo("2027-04-15");
  expect((await team())[1].slice(0, 3)).toEqual(["Bea", "active", 18]);
  expect((await queue()).join()).not.toContain("weekly hours");
});

test("hours that are ahead count against capacity, and go when the renewal is canceled", async () => {
  const { owner, clientId, ana, renew, goTo, newsOf, forget } = await createClientWithAna();
  await forget();
  await renew("2027-04-01", 80);
  await goTo("2027-03-02");
  expect(await newsOf(ana)).toEqual([
    "With Hana Weiss, you now have 9 hours a week, then 18 from Apr 1, 2027.",
  ]);
  expect((await owner.assistants.get(ana)).placedHours).toBe(18);

  await owner.agreements.takeBackRenewal({ clientId });
  await goTo("2027-03-03");
  expect(await newsOf(ana)).toEqual(["With Hana Weiss, you now have 9 hours a week."]);
  expect((await owner.assistants.get(ana)).placedHours).toBe(9);
});

test("two assistants keep their hours through a renewal, until the owner divides the new ones", async () => {
  const { owner, ana, bea, assign, renew, goTo, team, queue, newsOf } = await createClientWithAna();
  await assign(ana, { hoursPerWeek: 5 });
  await assign(bea, { hoursPerWeek: 4 });
  await renew("2027-04-01", 80);
  await goTo("2027-04-01");
  expect((await newsOf({ api: owner })).filter((one) => one.includes("Divide"))).toHaveLength(1);
  expect(await queue()).toContain(
    "Change Hana Weiss’s weekly hours: the plan has 18 hours a week, with 9 placed",
  );
  await assign(ana, { hoursPerWeek: 14 });
  expect((await team()).map(([, , hours]) => hours)).toEqual([14, 4]);
  expect((await queue()).join()).not.toContain("weekly hours");
});

test("hours that followed the plan stay when a second assistant joins", async () => {
  const { bea, assign, renew, goTo, team } = await createClientWithAna();
  await renew("2027-04-01", 80);
  await goTo("2027-04-10");
  await assign(bea, { hoursPerWeek: 2 });
  expect((await team()).map(([, , hours]) => hours)).toEqual([18, 2]);
});

test("a replacement for a plan that has not begun starts with the plan", async () => {
  const { bea, replaceBySearch, team, openersOn } = await createClientWithAna("2027-04-10");
  await replaceBySearch(bea);
  expect(await team()).toEqual([["Bea", "active", 9, "2027-04-10", null]]);
  expect(await openersOn("2027-04-09")).toEqual([]);
});

test("cover ends with the placement that it covers, and comes back with it", async () => {
  const given = await createClientWithAna();
  const { owner, ana, bea, cleo, anasId, assign, openersOn, newsOf } = given;
  await given.cover(await given.absence(ana, "2027-03-03", "2027-03-17"), cleo);
  await given.goTo("2027-03-03");
  await given.forget();
  const successor = await assign(bea, { replacesId: anasId, startsOn: "2027-03-05" });
  expect([await openersOn("2027-03-04"), await openersOn("2027-03-05")]).toEqual([
    ["Ana", "Cleo"],
    ["Bea"],
  ]);
  expect((await newsOf(cleo)).join()).toContain("stand-in for Hana Weiss is Mar 4, 2027");

  await owner.placements.end(successor);
  expect([await openersOn("2027-03-17"), await openersOn("2027-03-18")]).toEqual([
    ["Ana", "Cleo"],
    ["Ana"],
  ]);
  expect(await owner.cover.listAffected()).toMatchObject([{ isArranged: true }]);
});

test("an absence needs the owner again once it takes more days than were arranged", async () => {
  const { owner, hana, ana, cleo, beasId, absence, cover, team, newsOf } = await givenSuccessor();
  const timeOffId = await absence(ana, "2027-03-10", "2027-03-17");
  await cover(timeOffId, cleo);
  await owner.placements.end({ id: beasId });
  expect(await owner.cover.listAffected()).toMatchObject([{ isArranged: false }]);
  expect((await hana.my.getTeam()).absences).toMatchObject([
    { standInName: "Cleo", endsOn: "2027-03-12" },
  ]);

  await newsOf(cleo);
  await cover(timeOffId, cleo);
  expect((await team())[1]).toEqual(["Cleo", "active", 9, "2027-03-10", "2027-03-17"]);
  expect(await newsOf(cleo)).toHaveLength(1);
});

test("a lead who is made inactive stops working, after a warning, and the client needs someone", async () => {
  const { owner, hana, ana, goTo, queue, team, mailOnTeam, forget } = await createClientWithAna();
  await goTo("2027-03-05");
  await forget();
  expect(await owner.assistants.previewInactive(ana)).toMatchObject([
    {
      firstName: "Hana",
      changes: ["Ana stops working and loses access immediately."],
      warnings: ["The client has a plan, and is left with no assistant."],
      isClientEmailed: true,
    },
  ]);
  expect([await team(), await mailOnTeam()]).toEqual([
    [["Ana", "active", 9, "2027-03-01", null]],
    [],
  ]);

  await owner.assistants.setStatus({ id: ana.id, status: "inactive" });
  expect((await hana.my.getTeam()).members).toEqual([]);
  expect(subjectsOf(await mailOnTeam())).toEqual(["Ana no longer works with you"]);
  expect(await queue()).toContain(
    "Assign an assistant to Hana Weiss: has an agreement but no assistant",
  );
  await owner.assistants.setStatus({ id: ana.id, status: "available" });
  await goTo("2027-03-08");
  expect(await team()).toEqual([["Ana", "ended", 9, "2027-03-01", "2027-03-05"]]);
});

test.each(["2027-03-02", "2027-03-09"])(
  "a stand-in who is made inactive on %s leaves the absence in the queue",
  async (day) => {
    const given = await createClientWithAna();
    const { owner, hana, ana, cleo, queue, mailOnTeam } = given;
    await given.cover(await given.absence(ana, "2027-03-08", "2027-03-12"), cleo);
    await given.goTo(day);
    await given.forget();
    await owner.assistants.setStatus({ id: cleo.id, status: "inactive" });
    expect(await hana.my.getTeam()).toMatchObject({
      members: [{ name: "Ana" }],
      absences: [{ standInName: null }],
    });
    expect((await queue()).join()).toContain("Arrange a stand-in for Hana Weiss");
    expect(subjectsOf(await mailOnTeam()).join()).toContain(
      "stand-in for Ana is no longer available",
    );
  },
);

test("a gap before the successor's first day is in the queue", async () => {
  const { owner, anasId, queue } = await givenSuccessor();
  await owner.placements.end({ id: anasId });
  expect((await queue()).join()).toContain("no assistant until Mar 13, 2027");
});

test("an ending that is taken back brings back its stand-in and its successor", async () => {
  const given = await givenSuccessor();
  const { owner, clientId, ana, bea, cleo, team, newsOf, mailOnTeam } = given;
  await given.cover(await given.absence(ana, "2027-03-08", "2027-03-10"), cleo);
  const planned = await team();
  const end = { clientId, kind: "end", lastDay: "2027-03-05" };
  expect((await owner.service.preview(end)).team.changes.sort()).toEqual([
    "Ana’s last day is Mar 5, 2027.",
    "Bea does not start on Mar 13, 2027, unless this is undone before then.",
    "Cleo does not start as a stand-in on Mar 8, 2027, unless this is undone before then.",
  ]);
  await owner.service.change(end);
  expect(await team()).toEqual([["Ana", "active", 9, "2027-03-01", "2027-03-05"]]);
  expect((await owner.assistants.get(bea)).placedHours).toBe(0);

  await given.goTo("2027-03-04");
  await given.forget();
  await owner.service.change({ clientId, kind: "take_back_end" });
  expect(await team()).toEqual(planned);
  expect(await owner.cover.listAffected()).toMatchObject([{ standInName: "Cleo" }]);
  expect(await newsOf(bea)).toEqual([
    "You will be working with Hana Weiss from Mar 13, 2027, for 9 hours a week.",
  ]);
  expect(await mailOnTeam()).toHaveLength(1);
});

test("the owner is warned if someone who would come back has been given other work", async () => {
  const { owner, clientId, bea, addClient } = await givenSuccessor();
  await owner.service.end({ clientId, lastDay: "2027-03-05" });
  const joy = await addClient("Joy");
  await owner.placements.assign({ clientId: joy, assistantId: bea.id, hoursPerWeek: 15 });
  const { team } = await owner.service.preview({ clientId, kind: "take_back_end" });
  expect(team.overbookings).toEqual([
    "This would overbook Bea: 24 hours a week placed, with only 20 available.",
  ]);
});

test("an assistant is not told of a return that the end of service comes before", async () => {
  const { owner, clientId, ana, newsOf, forget } = await createClientWithAna();
  await owner.service.pause({ clientId, startsOn: "2027-03-10", resumesOn: "2027-04-15" });
  await forget();
  await owner.service.end({ clientId, lastDay: "2027-03-30" });
  expect((await newsOf(ana)).join()).toMatch(
    /last day .* Mar 30.*from Mar 10, 2027 through the last day/,
  );
});

test("a stand-in is notified of a task for the absent assistant, and is neither counted nor lead", async () => {
  const given = await createClientWithAna();
  const { owner, clientId, ana, bea, cleo, assign, goTo } = given;
  await given.cover(await given.absence(ana, "2027-03-08", "2027-03-12"), cleo);
  await goTo("2027-03-08");
  await given.forget();
  await owner.workspace.tasks.add({ clientId, title: "Pay rent", assistantId: ana.id });
  await given.hana.my.tasks.add({ title: "Book a flight" });
  const unread = await cleo.api.workspace.threads.listUnread();
  expect(unread.map(({ taskTitle }) => taskTitle)).toEqual(["Book a flight", "Pay rent"]);

  const standIn = (await owner.placements.listOfClient({ clientId })).find((one) => one.coversId);
  await expect(owner.placements.makeLead(standIn)).rejects.toThrow("cannot be the lead");
  expect(await owner.assistants.get(cleo)).toMatchObject({ placedHours: 9, activeClients: 0 });
  await assign(bea, { hoursPerWeek: 5 });
  await owner.workspace.tasks.add({ clientId, title: "File", assistantId: cleo.id });
  await goTo("2027-03-13");
  const { open } = await owner.workspace.tasks.list({ clientId });
  expect(open.find(({ title }) => title === "File").assistantName).toBe("Ana");
});

test("a preview says what the change then does, and leaves nothing behind", async () => {
  const given = await createClientWithAna();
  const { owner, clientId, bea, anasId: replacesId, team, newsOf, mailOnTeam } = given;
  await given.forget();
  const change = { clientId, assistantId: bea.id, hoursPerWeek: 25, replacesId };
  expect(await owner.placements.previewAssign({ ...change, startsOn: "2027-03-13" })).toMatchObject(
    {
      changes: [
        "Ana’s last day is Mar 12, 2027.",
        "Bea works from Mar 13, 2027, for 25 hours a week.",
      ],
      warnings: ["The plan works out to 9 hours a week, and 25 would be placed."],
      overbookings: ["This would overbook Bea: 25 hours a week placed, with only 20 available."],
    },
  );
  expect([await team(), await newsOf(bea), await mailOnTeam()]).toEqual([
    [["Ana", "active", 9, "2027-03-01", null]],
    [],
    [],
  ]);
});

test("a search whose successor is swapped by hand goes on with the new one", async () => {
  const { owner, hana, clientId, bea, cleo, assign, replaceBySearch, goTo } =
    await createClientWithAna();
  await goTo("2027-03-02");
  await replaceBySearch(bea);
  const [, successor] = await owner.placements.listOfClient({ clientId });
  await assign(cleo, { replacesId: successor.id });
  await goTo("2027-03-02");
  expect(await owner.matching.listSearches({ clientId })).toMatchObject([
    { status: "placed", chosenName: "Cleo", firstDayOn: "2027-03-12" },
  ]);
  expect((await hana.matching.my.get()).step).toBe("await_start");
  expect(await cleo.api.matching.onboarding.listMine()).toHaveLength(1);
});

test("the owner is alerted if canceling a smaller renewal overbooks the assistant", async () => {
  const { owner, clientId, ana, renew, addClient, goTo, newsOf } = await createClientWithAna();
  await renew("2027-04-01", 20);
  const joy = { clientId: await addClient("Joy"), hoursPerWeek: 15, startsOn: "2027-04-01" };
  await owner.placements.assign({ ...joy, assistantId: ana.id });
  await owner.agreements.takeBackRenewal({ clientId });
  await goTo("2027-03-02");
  expect((await newsOf({ api: owner })).join()).toContain("overbook Ana: 24 hours a week placed");
});
