import { expect, test } from "vitest";
import { givenSmallAgency } from "~/testing/my-page";
import { settleTeams } from "../team/settle-team.server";

/** Inés works for Hana, and has asked for 8 to 12 March. June is free. */
async function givenAbsence() {
  const given = await givenSmallAgency();
  const { agency, owner, hana, ines } = given;
  const placed = await owner.placements.assign({
    clientId: hana.id,
    assistantId: ines.id,
    hoursPerWeek: 10,
  });
  const dates = { startsOn: "2027-03-08", endsOn: "2027-03-12" };
  const absence = await ines.api.assistants.timeOff.request({ ...dates, reason: "Surgery" });
  const key = { timeOffId: absence.id, placementId: placed.id };
  return {
    ...given,
    ...{ dates, absence, key },
    june: await given.addAssistant("June"),
    decide: (status) => owner.assistants.timeOff.decide({ ...absence, status }),
    give: (standIn, hoursPerWeek = 10) =>
      owner.cover.giveStandIn({ ...key, assistantId: standIn.id, hoursPerWeek }),
    async hasHanaOn(standIn, date) {
      agency.setNow(`${date}T15:00:00Z`);
      return (await standIn.api.placements.listMyClients()).length === 1;
    },
    subjects: async () => (await given.mailsTo(hana.email)).map(({ subject }) => subject).slice(1),
  };
}

test("a stand-in can open the client and the tasks on those dates only, and the client is told", async () => {
  const { owner, hana, ines, june, dates, decide, give, hasHanaOn, mailsTo } = await givenAbsence();
  expect(await owner.cover.listAffected()).toMatchObject([
    { firstName: "Hana", ...dates, isApproved: false, isArranged: false },
  ]);
  await expect(give(june)).rejects.toThrow("Approve the time off first.");
  await decide("approved");
  expect((await hana.api.my.getTeam()).absences).toEqual([]);
  await expect(give(june, 31)).rejects.toThrow("This would overbook June");
  await give(june);
  await owner.workspace.tasks.add({ clientId: hana.id, assistantId: ines.id, title: "Pay rent" });

  const [, mail, ...more] = await mailsTo(hana.email);
  expect([mail.subject, more]).toEqual([
    "June will stand in for Inés: Mar 8, 2027 to Mar 12, 2027",
    [],
  ]);
  expect(mail.text).not.toContain("Surgery");
  expect(await hana.api.my.getTeam()).toMatchObject({
    members: [{ name: "Inés" }, { name: "June", isStandIn: true, email: null }],
    absences: [{ assistantName: "Inés", standInName: "June", ...dates }],
  });

  expect(await hasHanaOn(june, "2027-03-07")).toBe(false);
  expect(await hasHanaOn(june, "2027-03-08")).toBe(true);
  expect((await june.api.workday.get()).tasks).toMatchObject([{ title: "Pay rent" }]);
  expect(await hasHanaOn(june, "2027-03-12")).toBe(true);
  expect(await hasHanaOn(june, "2027-03-13")).toBe(false);
});

test("someone who is away on one of those days is not offered, and cannot be chosen", async () => {
  const { owner, june, key, decide, give } = await givenAbsence();
  await decide("approved");
  expect(await owner.cover.listStandIns(key)).toMatchObject([{ name: "June", placedHours: 0 }]);
  const request = await june.api.assistants.timeOff.request({
    startsOn: "2027-03-12",
    endsOn: "2027-03-14",
  });
  await owner.assistants.timeOff.decide({ ...request, status: "approved" });
  expect(await owner.cover.listStandIns(key)).toEqual([]);
  await expect(give(june)).rejects.toThrow("Choose someone who works on those days");
});

test("a new arrangement takes the place of the last", async () => {
  const { owner, june, key, decide, give, addAssistant, hasHanaOn, subjects } =
    await givenAbsence();
  const nell = await addAssistant("Nell");
  await decide("approved");
  await give(june);
  await give(nell);
  expect([await hasHanaOn(june, "2027-03-09"), await hasHanaOn(nell, "2027-03-09")]).toEqual([
    false,
    true,
  ]);

  await owner.cover.doWithout(key);
  expect(await hasHanaOn(nell, "2027-03-09")).toBe(false);
  expect(await owner.cover.listAffected()).toMatchObject([{ isArranged: true, standInName: null }]);
  expect((await subjects()).at(-1)).toBe("Inés will be away: Mar 9, 2027 to Mar 12, 2027");
});

test.each([
  ["withdrawn", ({ ines, absence }) => ines.api.assistants.timeOff.withdraw(absence)],
  ["declined", ({ decide }) => decide("declined")],
])(
  "an absence that is %s takes its cover back, and the client is told once",
  async (_, fallThrough) => {
    const given = await givenAbsence();
    const { agency, owner, hana, june, decide, give, hasHanaOn, subjects } = given;
    await decide("approved");
    await give(june);
    await settleTeams(agency.ctx);
    expect((await owner.assistants.get(june)).placedHours).toBe(10);

    await fallThrough(given);
    await Promise.all([settleTeams(agency.ctx), settleTeams(agency.ctx)]);
    expect((await subjects()).slice(1)).toEqual([
      "Inés will be working after all: Mar 8, 2027 to Mar 12, 2027",
    ]);
    expect(await hana.api.my.getTeam()).toMatchObject({
      members: [{ name: "Inés" }],
      absences: [],
    });
    expect(await hasHanaOn(june, "2027-03-09")).toBe(false);
  },
);
