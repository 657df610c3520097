import { expect, test } from "vitest";
import { agreementPauses } from "~/features/agreements/tables.server";
import { givenAgreement } from "~/testing/agreements";
import { createMatchingAgency } from "~/testing/matching";
import { endPlacementsOn } from "./end-placement.server";
import { placeAssistant } from "./place-assistant.server";

async function givenPlacement() {
  const agency = await createMatchingAgency();
  const clientId = await agency.addClient("Hana");
  const ines = await agency.addSignedInAssistant("Ines");
  const { id } = await placeAssistant(agency.ctx, {
    clientId,
    assistantId: ines.id,
    hoursPerWeek: 12,
  });
  const hasAccess = async () => (await ines.api.placements.listMyClients()).length > 0;
  return { ...agency, clientId, ines, placementId: id, hasAccess };
}

test("a stand-in takes hours on the covered dates only, and is neither counted nor lead", async () => {
  const { ctx, owner, clientId, placementId, addAssistant, goTo } = await givenPlacement();
  const bea = await addAssistant("Bea");
  const cover = (startsOn, endsOn) =>
    placeAssistant(ctx, {
      clientId,
      assistantId: bea,
      hoursPerWeek: 12,
      startsOn,
      endsOn,
      coversId: placementId,
    });
  const first = await cover("2027-03-08", "2027-03-12");
  await cover("2027-03-13", "2027-03-19");
  await expect(cover("2027-03-19", "2027-03-22")).rejects.toThrow("24 hours a week placed");
  expect(await owner.assistants.get({ id: bea })).toMatchObject({
    placedHours: 12,
    activeClients: 0,
  });

  await goTo("2027-03-08");
  await expect(owner.placements.makeLead(first)).rejects.toThrow("cannot be the lead");
  await owner.placements.assign({
    clientId,
    assistantId: await addAssistant("Cleo"),
    hoursPerWeek: 5,
  });
  await owner.workspace.tasks.add({ clientId, title: "File", assistantId: bea });
  await goTo("2027-03-13");
  expect((await owner.workspace.tasks.list({ clientId })).open).toMatchObject([
    { assistantName: "Ines" },
  ]);
});

test("an end can be set ahead, moved and taken back, until its day has passed", async () => {
  const { ctx, clientId, goTo, hasAccess, placementsOf } = await givenPlacement();
  await endPlacementsOn(ctx, clientId, "2027-03-05");
  await endPlacementsOn(ctx, clientId, null);
  expect(await placementsOf(clientId)).toEqual([["Ines", "active", 12, "2027-03-01", null]]);

  await endPlacementsOn(ctx, clientId, "2027-03-10");
  await goTo("2027-03-10");
  expect(await hasAccess()).toBe(true);
  await goTo("2027-03-14");
  await endPlacementsOn(ctx, clientId, null);
  expect(await placementsOf(clientId)).toEqual([["Ines", "ended", 12, "2027-03-01", "2027-03-10"]]);
});

test("an assistant has no access on the days of a pause, and the hours stay placed", async () => {
  const { ctx, owner, clientId, ines, goTo, hasAccess } = await givenPlacement();
  const { id: agreementId } = await givenAgreement(ctx, { clientId });
  await ctx.db
    .insert(agreementPauses)
    .values({ agreementId, startsOn: "2027-03-08", endsOn: "2027-03-09" });
  const access = [];
  for (const day of ["07", "08", "09", "10"]) {
    await goTo(`2027-03-${day}`);
    access.push([await hasAccess(), (await owner.assistants.get(ines)).placedHours]);
  }
  expect(access).toEqual([
    [true, 12],
    [false, 12],
    [false, 12],
    [true, 12],
  ]);
});
