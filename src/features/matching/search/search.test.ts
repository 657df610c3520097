import sharp from "sharp";
import { expect, test, vi } from "vitest";
import { users } from "~/features/accounts/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import { outbox } from "~/platform/tables.server";
import { overwrite } from "~/testing/edits";
import { createMatchingAgency, usualBrief, usualTestTask } from "~/testing/matching";
import { mergeClients } from "~/workflows/client-data/merge-clients.server";

async function givenSearch() {
  const agency = await createMatchingAgency();
  const hana = await agency.addClient("Hana");
  await agency.owner.matching.openSearch({ ...usualBrief, clientId: hana, notes: "MARKER" });
  const [ana, bea] = [await agency.addAssistant("Ana", 10), await agency.addAssistant("Bea")];
  const noticesOfOwner = async () =>
    (await agency.owner.notifications.list()).items.map(({ title }) => title);
  return { ...agency, hana, ana, bea, my: agency.asClient(hana).matching.my, noticesOfOwner };
}

test("a shortlist holds the hours, is emailed, and shows the client nothing internal", async () => {
  const { ctx, owner, my, shortlist, placementsOf, hana, ana, bea } = await givenSearch();
  const sending = { ...usualTestTask, brief: "MARKER", clientId: hana, assistantIds: [ana] };
  await owner.matching.testTasks.send(sending);
  const [{ id }] = (await owner.matching.getSearch({ clientId: hana })).open.testTasks;
  await overwrite(owner.matching.testTasks.score, { score: 7, notes: "MARKER" }, { id });
  expect(await my.get()).toMatchObject({ step: "await_shortlist", candidates: [] });

  await shortlist(hana, [bea, ana]);
  expect(await placementsOf(hana)).toEqual([
    ["Ana", "held", 9, "2027-03-01", null],
    ["Bea", "held", 9, "2027-03-01", null],
  ]);
  const page = await my.get();
  expect(page).toMatchObject({
    step: "choose",
    holdsUntil: "2027-03-06",
    timeline: { day: 0, shortlistDueOn: "2027-03-09", firstDayDueOn: "2027-03-11" },
    candidates: [
      { name: "Bea", bio: "About Bea", why: "Calm and quick", overlapHours: 7 },
      { name: "Ana" },
    ],
  });
  expect(JSON.stringify(page)).not.toMatch(/MARKER|score|example\.com/i);
  expect(await ctx.db.select().from(outbox)).toContainEqual(
    expect.objectContaining({ toAddress: "hana@example.com", subject: "Your shortlist is ready" }),
  );
});

test("two clients are promised the same hours only if the owner allows it", async () => {
  const { owner, addClient, shortlist, placementsOf, hana, ana, bea } = await givenSearch();
  const joy = await addClient("Joy");
  await owner.matching.openSearch({ ...usualBrief, clientId: joy });
  await shortlist(hana, [ana]);

  await expect(shortlist(joy, [bea, ana])).rejects.toThrow("overbook Ana: 18 hours a week");
  expect(await placementsOf(joy)).toEqual([]);
  const freeHoursOfAna = async (clientId) =>
    (await owner.matching.getSearch({ clientId })).open.assistants.find(({ id }) => id === ana)
      .freeHours;
  expect([await freeHoursOfAna(hana), await freeHoursOfAna(joy)]).toEqual([10, 1]);

  await shortlist(joy, [bea, ana], { allowOverbooking: true });
  await shortlist(joy, [ana]);
  expect(await placementsOf(joy)).toMatchObject([["Ana", "held", 9, "2027-03-01", null]]);
});

test("a hold expires after its last day unless extended, and the client can then choose only a candidate who is free", async () => {
  const { owner, my, goTo, hana, ana, bea, ...agency } = await givenSearch();
  await agency.shortlist(hana, [ana, bea]);
  await owner.matching.extendHolds({ clientId: hana, holdsUntil: "2027-03-08" });
  await goTo("2027-03-08");
  expect(await agency.placementsOf(hana)).toHaveLength(2);
  await goTo("2027-03-09");
  await goTo("2027-03-09");
  expect(await agency.placementsOf(hana)).toEqual([]);
  expect(await agency.noticesOfOwner()).toEqual(["Hana Weiss has not chosen yet"]);

  const joy = await agency.addClient("Joy");
  await owner.placements.assign({ clientId: joy, assistantId: ana, hoursPerWeek: 5 });
  await expect(my.choose({ assistantId: ana })).rejects.toThrow(/^Ana is no longer available\./);
  await my.choose({ assistantId: bea });
  await goTo("2027-04-09");
  expect(await agency.placementsOf(hana)).toEqual([["Bea", "held", 9, "2027-03-09", null]]);
});

test("a client can ask for an interview or decline every candidate, and the first shortlist's day stays on record", async () => {
  const { owner, my, goTo, hana, ana, bea, ...agency } = await givenSearch();
  await goTo("2027-03-09");
  await agency.shortlist(hana, [ana]);
  await expect(my.choose({ assistantId: bea })).rejects.toThrow("not on the shortlist");
  await my.askForInterview({ assistantId: ana });
  await my.askForInterview({ assistantId: ana });
  await my.declineAll({ reason: "Someone who knows retail" });
  expect((await agency.noticesOfOwner()).sort()).toEqual([
    "Hana Weiss would like other candidates",
    "Hana Weiss would like to meet Ana",
  ]);
  expect(await agency.placementsOf(hana)).toEqual([]);
  expect(await my.get()).toMatchObject({
    step: "await_shortlist",
    timeline: { hasDeclined: true },
  });

  await goTo("2027-03-12");
  await agency.shortlist(hana, [bea]);
  expect(await owner.matching.listSearches({ clientId: hana })).toMatchObject([
    { promises: { shortlist: { day: 8, isKept: true }, firstDay: null } },
  ]);
});

test("a candidate's photo reaches only the client whose shortlist includes the candidate", async () => {
  const { owner, my, asClient, addClient, shortlist, hana, ana } = await givenSearch();
  const create = { width: 8, height: 8, channels: 3, background: "red" };
  const photo = new File([await sharp({ create }).png().toBuffer()], "ana.png");
  await owner.assistants.setPhoto({ id: ana, photo });
  const { photoId: id } = await owner.assistants.get({ id: ana });
  await expect(my.getPhoto({ id })).rejects.toThrow("Photo not found");

  await shortlist(hana, [ana]);
  expect((await my.getPhoto({ id })).type).toBe("image/webp");
  const other = asClient(await addClient("Joy")).matching.my;
  await expect(other.getPhoto({ id })).rejects.toThrow("Photo not found");
  await expect(other.choose({ assistantId: ana })).rejects.toThrow("no longer open");
});

test("merging two clients who are both searching keeps one search and its holds", async () => {
  const { ctx, owner, addClient, shortlist, placementsOf, hana, ana, bea } = await givenSearch();
  const joy = await addClient("Joy");
  await owner.matching.openSearch({ ...usualBrief, clientId: joy });
  await shortlist(hana, [bea]);
  await shortlist(joy, [ana, bea]);
  await mergeClients(ctx, { keptId: hana, mergedId: joy, take: [] });
  expect(await placementsOf(hana)).toEqual([["Bea", "held", 9, "2027-03-01", null]]);
  expect(await owner.matching.listSearches({ clientId: hana })).toMatchObject([
    { status: "shortlisted" },
    { status: "cancelled" },
  ]);
});

test("ranking 300 assistants takes as many queries as ranking two", async () => {
  const { ctx, owner, hana } = await givenSearch();
  const queries = vi.spyOn(ctx.db.session, "prepareQuery");
  async function rankAll() {
    queries.mockClear();
    const { open } = await owner.matching.getSearch({ clientId: hana });
    return [open.assistants.length, queries.mock.calls.length];
  }
  const [, forTwo] = await rankAll();
  const now = ctx.clock.now();
  const account = { role: "va", createdAt: now, updatedAt: now };
  const accounts = Array.from({ length: 298 }, (_, n) => ({
    ...account,
    name: `VA ${n}`,
    email: `va${n}@example.com`,
  }));
  const added = await ctx.db.insert(users).values(accounts).returning();
  await ctx.db.insert(assistants).values(added.map(({ id }) => ({ userId: id, createdAt: now })));
  expect(forTwo).toBeGreaterThan(0);
  expect(await rankAll()).toEqual([300, forTwo]);
  queries.mockRestore();
});
