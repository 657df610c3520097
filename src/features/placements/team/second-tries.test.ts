import { expect, test } from "vitest";
import { outbox } from "~/platform/tables.server";
import { createClientWithAna } from "~/testing/changeovers";
import { askDueCheckIns } from "../check-ins/ask.server";

const changeoverOn = (eve, firstDay) => [
  ["Ana", "active", 9, "2027-03-01", eve],
  ["Bea", "active", 9, firstDay, null],
];

test("a replacement that is saved twice changes nothing, and one with another day moves it", async () => {
  const { assign, ana, bea, anasId, team, forget, newsOf, mailOnTeam } =
    await createClientWithAna();
  await assign(bea, { replacesId: anasId, startsOn: "2027-03-15" });
  await forget();
  await assign(bea, { replacesId: anasId, startsOn: "2027-03-15" });
  expect(await team()).toEqual(changeoverOn("2027-03-14", "2027-03-15"));
  expect([await newsOf(ana), await newsOf(bea), await mailOnTeam()]).toEqual([[], [], []]);

  await assign(bea, { replacesId: anasId, startsOn: "2027-03-10" });
  expect(await team()).toEqual(changeoverOn("2027-03-09", "2027-03-10"));
  expect(await newsOf(bea)).toEqual(["You start with Hana Weiss on Mar 10, 2027."]);
});

test("an assistant stays until the first day of a second one who is to take over", async () => {
  const { assign, bea, anasId, team } = await createClientWithAna();
  await assign(bea, { startsOn: "2027-03-15" });
  await assign(bea, { replacesId: anasId });
  expect(await team()).toEqual(changeoverOn("2027-03-14", "2027-03-15"));
});

test("a first day cannot come forward into days that are booked", async () => {
  const { addClient, assign, ana, bea, cover, absence } = await createClientWithAna();
  await cover(await absence(ana, "2027-03-08", "2027-03-10"), bea);
  const withIvo = { clientId: await addClient("Ivo"), hoursPerWeek: 15 };
  await assign(bea, { ...withIvo, startsOn: "2027-03-15" });
  await expect(assign(bea, { ...withIvo, startsOn: "2027-03-10" })).rejects.toThrow(/Bea/);
  await expect(assign(bea, { ...withIvo, startsOn: "2027-03-11" })).resolves.toBeDefined();
});

test("a check-in closes, and its email is not sent, once the assistant has left", async () => {
  const { ctx, owner, hana, ana, clientId, goTo } = await createClientWithAna();
  await goTo("2027-03-08");
  await askDueCheckIns(ctx);
  const [{ id }] = await hana.checkIns.my.listOpen();
  await owner.assistants.setStatus({ id: ana.id, status: "inactive" });

  expect((await owner.checkIns.list({ clientId })).items).toMatchObject([{ isOpen: false }]);
  await expect(hana.checkIns.my.answer({ id, score: 2 })).rejects.toThrow("has closed");
  const mail = (await ctx.db.select().from(outbox)).find(({ topic }) => topic === `check-in:${id}`);
  expect(mail.expiresAt).toEqual(ctx.clock.now());
});

test("a preview says when a waiting plan would be billed from, and who would work before then", async () => {
  const { ctx, owner, addClient, bea } = await createClientWithAna();
  const clientId = await addClient("Ivo");
  const { id: offerId } = await owner.agreements.writeOffer({
    ...{ clientId, planName: "Custom", hoursPerMonth: 40, price: "1500", termMonths: 6 },
    ...{ rolloverCapHours: 0, overageRate: "45", startsOn: "2027-03-05", waitsForAssistant: true },
  });
  await owner.matching.acceptOffer({ clientId, offerId, name: "Ivo Weiss" });
  const today = { clientId, assistantId: bea.id, hoursPerWeek: 9 };
  expect(await owner.placements.previewAssign(today)).toMatchObject({
    changes: [expect.any(String), "The plan starts on Mar 5, 2027, and is billed from that day."],
    warnings: ["Bea would work before the plan starts on Mar 5, 2027."],
  });

  const { id } = await owner.placements.assign({ ...today, startsOn: "2027-03-10" });
  const later = { ...today, startsOn: "2027-03-12" };
  expect((await owner.placements.previewAssign(later)).changes).toEqual([
    "Bea now starts on Mar 12, 2027.",
    "The plan starts on Mar 12, 2027, and is billed from that day.",
  ]);
  expect((await owner.placements.previewEnd({ id })).changes).toContain(
    "The plan waits for an assistant again, and is not billed.",
  );

  await owner.service.change({ clientId, kind: "call_off" });
  const mail = await ctx.db.select().from(outbox);
  const { text } = mail.find(({ subject }) => subject === "Your plan is canceled");
  expect(text).not.toContain("prorated");
});

test.each([
  [
    "is being replaced",
    async ({ assign, ana, bea }, clientId) => {
      const { id } = await assign(ana, { clientId });
      await assign(bea, { clientId, replacesId: id, startsOn: "2027-03-15" });
    },
  ],
  [
    "has a stand-in",
    async ({ assign, ana, bea, cover, absence }, clientId) => {
      const { id } = await assign(ana, { clientId });
      await cover(await absence(ana, "2027-03-08", "2027-03-10"), bea, id);
    },
  ],
  [
    "is a successor",
    async ({ assign, ana, bea }, clientId) => {
      const { id } = await assign(bea, { clientId });
      await assign(ana, { clientId, replacesId: id, startsOn: "2027-03-15" });
    },
  ],
  [
    "starts sooner",
    async ({ assign, bea }, clientId) => {
      await assign(bea, { startsOn: "2027-03-15" });
      await assign(bea, { clientId });
    },
  ],
])("a merge is refused while a shared assistant %s with the other client", async (_, arrange) => {
  const given = await createClientWithAna();
  const mergedId = await given.addClient("Ivo");
  await arrange(given, mergedId);
  const merge = given.owner.workflows.mergeClients({ keptId: given.clientId, mergedId });
  await expect(merge).rejects.toThrow("is placed with both clients");
});
