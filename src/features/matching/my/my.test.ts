import { expect, test } from "vitest";
import { givenAgreement } from "~/testing/agreements";
import { createMatchingAgency, usualBrief } from "~/testing/matching";
import { outbox } from "~/platform/tables.server";

async function setUp() {
  const agency = await createMatchingAgency();
  const { owner, ctx } = agency;
  const clientId = await agency.addClient("Hana");
  const [ada, bea] = [await agency.addAssistant("Ada"), await agency.addAssistant("Bea")];
  const { my } = agency.asClient(clientId).matching;
  return {
    ...{ agency, owner, clientId, ada, bea, my },
    async serve() {
      await givenAgreement(ctx, { clientId });
      await owner.placements.assign({ clientId, assistantId: ada, hoursPerWeek: 9 });
      await owner.clients.update({ id: clientId, stage: "active" });
    },
    search: () => owner.matching.openSearch({ clientId, ...usualBrief }),
    replace: () => owner.matching.askForReplacement({ clientId, askedBy: "owner" }),
    async endPlacementOf(assistantId) {
      const placed = await owner.placements.listOfClient({ clientId });
      await owner.placements.end({ id: placed.find((one) => one.assistantId === assistantId).id });
    },
    subjects: async () =>
      (await ctx.db.select().from(outbox).orderBy(outbox.position))
        .filter(({ toAddress }) => toAddress === "hana@example.com")
        .map(({ subject }) => subject),
  };
}

test("a canceled search promises nothing, and only a client who had a shortlist is emailed", async () => {
  const { agency, owner, clientId, bea, my, search, subjects } = await setUp();
  await search();
  await owner.matching.closeSearch({ clientId });
  expect(await my.get()).toMatchObject({ step: "search_canceled", timeline: null });
  expect(await owner.matching.getJourney({ clientId })).toBeNull();
  expect(await subjects()).toEqual([]);

  await search();
  expect((await my.get()).step).toBe("await_shortlist");
  await agency.shortlist(clientId, [bea]);
  await owner.matching.closeSearch({ clientId });
  await owner.matching.closeSearch({ clientId });
  expect(await my.get()).toMatchObject({ step: "search_canceled", candidates: [] });
  expect((await subjects()).slice(1)).toEqual(["Your search for an assistant is canceled"]);
});

test("a client with a plan and nobody assigned is not promised a shortlist", async () => {
  const { ada, my, serve, endPlacementOf } = await setUp();
  await serve();
  await endPlacementOf(ada);
  expect(await my.get()).toMatchObject({ step: "no_assistant", timeline: null });
});

test("a client whose assistant is made inactive is not shown as being served", async () => {
  const { owner, ada, my, serve } = await setUp();
  await serve();
  await owner.assistants.setStatus({ id: ada, status: "inactive" });
  expect(await my.get()).toMatchObject({ step: "no_assistant", replaceable: [] });
});

test("a first assistant who is called off leaves no start date on the page", async () => {
  const { agency, clientId, bea, my, search, endPlacementOf } = await setUp();
  await search();
  await agency.shortlist(clientId, [bea]);
  await my.choose({ assistantId: bea });
  await my.acceptOffer({ offerId: await agency.offer(clientId, "2027-03-11"), name: "Hana Weiss" });
  expect((await my.get()).step).toBe("await_start");

  await endPlacementOf(bea);

  expect(await my.get()).toMatchObject({ step: "no_assistant", timeline: null });
});

test("a replacement says who started it, and is over once its successor is called off", async () => {
  const { agency, owner, clientId, bea, my, serve, replace, endPlacementOf } = await setUp();
  await serve();
  await replace();
  expect((await my.get()).timeline).toMatchObject({ replacesName: "Ada", wasAskedFor: false });
  await agency.shortlist(clientId, [bea]);
  await my.choose({ assistantId: bea });
  expect((await my.get()).step).toBe("await_start");

  await endPlacementOf(bea);

  expect(await my.get()).toMatchObject({ step: "working", timeline: null });
  expect(await owner.matching.listSearches({ clientId })).toMatchObject([
    { status: "cancelled", firstDayOn: null },
  ]);
  await my.askForReplacement({});
  expect((await my.get()).timeline.wasAskedFor).toBe(true);
});

test("an ending before day 10 withdraws the replacement's shortlist, and taking it back allows a new one", async () => {
  const { agency, owner, clientId, bea, my, serve, replace, subjects } = await setUp();
  await serve();
  await replace();
  await agency.shortlist(clientId, [bea]);
  await owner.service.end({ clientId, lastDay: "2027-03-11" });
  expect((await my.get()).step).toBe("choose");

  await owner.service.end({ clientId, lastDay: "2027-03-10" });

  expect(await my.get()).toMatchObject({ step: "working", candidates: [], replaceable: [] });
  expect((await agency.placementsOf(clientId)).filter(([, status]) => status === "held")).toEqual(
    [],
  );
  expect(await subjects()).toContain("Your search for a replacement is canceled");
  expect((await owner.notifications.list()).items).toContainEqual(
    expect.objectContaining({
      title: "Hana Weiss’s replacement search is canceled",
      message: expect.stringContaining(
        "If you cancel the planned end, start the replacement again.",
      ),
    }),
  );
  await expect(my.choose({ assistantId: bea })).rejects.toThrow("This search is no longer open.");
  await expect(my.askForReplacement({})).rejects.toThrow(
    "Your plan ends on Mar 10, 2027, before a replacement could start. Contact us",
  );
  await expect(replace()).rejects.toThrow("Cancel the planned end first");

  await owner.service.change({ clientId, kind: "take_back_end" });
  expect(await my.get()).toMatchObject({ step: "working", replaceable: [{ name: "Ada" }] });
  await replace();
  expect((await my.get()).step).toBe("await_shortlist");
});
