import { expect, test } from "vitest";
import { clients } from "~/features/clients/tables.server";
import { createTestAgency } from "~/testing/agency";
import { overwrite } from "~/testing/edits";
import { mergePlacements } from "./client-data.server";
import { ratings } from "./tables.server";
import { formatTerm } from "./placement-dates";
import { lockTeam } from "./team/settle-team.server";

async function givenAgency() {
  const agency = await createTestAgency();
  const owner = (await agency.addAdmin()).api;
  const now = agency.ctx.clock.now();
  async function addClient(firstName) {
    const blank = { lastName: "Weiss", source: "", searchText: "", createdAt: now, updatedAt: now };
    const insert = agency.ctx.db.insert(clients).values({ ...blank, firstName });
    return (await insert.returning())[0].id;
  }
  async function addVa(name) {
    const { api } = await agency.addVa(name, `${name.toLowerCase()}@example.com`);
    const profile = { name, bio: "", skills: [], timeZone: "Asia/Kolkata", hoursPerWeek: 20 };
    await overwrite(api.assistants.mine.update, profile);
    return { api, id: (await api.assistants.mine.get()).id };
  }
  const assign = (clientId, va, hoursPerWeek, more = {}) =>
    owner.placements.assign({ clientId, assistantId: va.id, hoursPerWeek, ...more });
  const teamOf = async (clientId) =>
    (await owner.placements.listOfClient({ clientId }))
      .filter(({ status }) => status === "active")
      .map(({ assistantName, hoursPerWeek, isLead }) => [assistantName, hoursPerWeek, isLead]);
  const people = { hana: await addClient("Hana"), joy: await addClient("Joy") };
  return { agency, owner, addVa, assign, teamOf, ...people, ines: await addVa("Ines") };
}

test("of two assignments that together overbook an assistant, one needs the owner's permission", async () => {
  const { owner, assign, hana, joy, ines } = await givenAgency();
  const results = await Promise.allSettled([assign(hana, ines, 12), assign(joy, ines, 12)]);
  expect(results.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
    "This would overbook Ines: 24 hours a week placed, with only 20 available.",
  ]);
  const { items } = await ines.api.notifications.list();
  expect(items).toMatchObject([{ type: "new_client_assigned" }]);

  for (const client of [hana, joy]) await assign(client, ines, 12, { allowOverbooking: true });
  expect(await owner.assistants.get(ines)).toMatchObject({ placedHours: 24, activeClients: 2 });
});

test("a client has at most two assistants, of whom one is the lead", async () => {
  const { owner, addVa, assign, teamOf, hana, ines } = await givenAgency();
  const lead = await assign(hana, ines, 10);
  await assign(hana, await addVa("June"), 5);
  await expect(assign(hana, await addVa("Nell"), 5)).rejects.toThrow("two assistants");
  await owner.placements.end(lead);
  expect(await teamOf(hana)).toEqual([["June", 5, true]]);
});

test("an assistant is notified of changed hours, of being replaced, and of a placement's end", async () => {
  const { owner, addVa, assign, hana, ines } = await givenAgency();
  const june = await addVa("June");
  const newsOf = async ({ api }) =>
    (await api.notifications.list()).items.map(({ message }) => message).sort();
  const { id: replacesId } = await assign(hana, ines, 10);
  for (const hours of [10, 6]) await assign(hana, ines, hours, { replacesId });
  await owner.placements.end(await assign(hana, june, 8, { replacesId }));

  expect(await newsOf(ines)).toEqual([
    "With Hana Weiss, you now have 6 hours a week.",
    "You are no longer working with Hana Weiss.",
    "You are now working with Hana Weiss, for 10 hours a week.",
  ]);
  expect(await newsOf(june)).toContain("You are no longer working with Hana Weiss.");
});

test("a placement of one day shows one date", () => {
  expect(formatTerm({ startsOn: "2027-03-09", endsOn: "2027-03-09" })).toBe("Mar 9, 2027");
});

test("a change of assistant hands over open tasks, and the former assistant can no longer open the client", async () => {
  const { owner, addVa, assign, teamOf, hana: clientId, ines } = await givenAgency();
  const june = await addVa("June");
  const { id: replacesId } = await assign(clientId, ines, 10);
  const task = await owner.workspace.tasks.add({ clientId, title: "File", assistantId: ines.id });
  await assign(clientId, june, 8, { replacesId });
  expect(await teamOf(clientId)).toEqual([["June", 8, true]]);
  expect((await june.api.workday.get()).tasks).toMatchObject([{ assistantName: "June" }]);

  const { getMyClient } = ines.api.placements;
  const { handbook, tasks, threads } = ines.api.workspace;
  const attempts = (clientId, id) => [
    getMyClient({ clientId }),
    handbook.get({ clientId }),
    handbook.saveGoals({ clientId, text: "Mine", basedOn: "" }),
    tasks.list({ clientId }),
    tasks.add({ clientId, title: "Mine" }),
    overwrite(tasks.edit, { title: "Mine" }, { id }),
    threads.post({ threadId: id, moveTo: "done" }),
    threads.get({ threadId: clientId }),
  ];
  const refusals = async (...ids) =>
    (await Promise.allSettled(attempts(...ids))).map(({ reason }) => reason.toJSON());
  const forFormer = await refusals(clientId, task.id);
  expect(forFormer).toEqual(await refusals("missing", "missing"));
  expect(forFormer.map(({ status }) => status)).toEqual(Array(8).fill(404));
});

test("an assistant's tasks are counted by the month in their time zone, and the rating is the mean", async () => {
  const { agency, owner, assign, hana: clientId, ines } = await givenAgency();
  await assign(clientId, ines, 10);
  // Midnight in Kolkata falls between these two.
  for (const instant of ["2027-03-31T18:29:00Z", "2027-03-31T18:30:00Z"]) {
    agency.setNow(instant);
    const { id } = await owner.workspace.tasks.add({ clientId, title: "File" });
    await ines.api.workspace.threads.post({ threadId: id, moveTo: "done" });
  }
  const mark = { clientId, assistantId: ines.id, ratedAt: agency.ctx.clock.now() };
  await agency.ctx.db.insert(ratings).values([5, 4].map((score) => ({ ...mark, score })));
  expect(await owner.assistants.get(ines)).toMatchObject({
    tasksThisMonth: 1,
    rating: { mean: 4.5, count: 2 },
  });
});

test("merged clients keep all their hours and one lead", async () => {
  const { agency, addVa, assign, teamOf, hana, joy, ines } = await givenAgency();
  await assign(hana, ines, 10);
  await assign(joy, await addVa("June"), 5);
  await assign(joy, ines, 4);

  await mergePlacements(agency.ctx, joy, hana);
  await lockTeam(agency.ctx, hana);
  expect(await teamOf(hana)).toEqual([
    ["Ines", 14, true],
    ["June", 5, false],
  ]);
});
