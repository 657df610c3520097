import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { fieldProblems } from "~/platform/api/client";
import { outbox } from "~/platform/tables.server";
import { overwrite } from "~/testing/edits";
import { createMatchingAgency, usualBrief, usualTestTask } from "~/testing/matching";
import { testTaskFiles, testTasks } from "../tables.server";
import { followTestTasks } from "./follow-tasks.server";
import { latenessOf } from "./model";

const problemsOf = (request) => request.then(() => "accepted", fieldProblems);
const SENT = "You have a test task";
const WITHDRAWN = "Your test task was withdrawn";

/** Ana and Bea, in Chicago, each have a task for Hana's search. */
async function givenTasks() {
  const agency = await createMatchingAgency();
  const { ctx, owner } = agency;
  const hana = await agency.addClient("Hana");
  await owner.matching.openSearch({ ...usualBrief, clientId: hana });
  const people = [
    await agency.addSignedInAssistant("Ana"),
    await agency.addSignedInAssistant("Bea"),
  ];
  const send = (assistantIds, more = {}) =>
    owner.matching.testTasks.send({ ...usualTestTask, clientId: hana, assistantIds, ...more });
  await send(people.map(({ id }) => id));

  async function candidate({ api, id: assistantId }) {
    const { mine, getFile } = api.matching.testTasks;
    const [{ id }] = await mine.list();
    const { email } = await api.assistants.mine.get();
    return {
      ...{ api, assistantId, id, mine, getFile },
      get: () => mine.get({ id }),
      answer: (answer, isDraft = false) => overwrite(mine.saveAnswer, { answer }, { id, isDraft }),
      attach: (name, content = "Sorted") => mine.attach({ id, file: new File([content], name) }),
      mails: () => ctx.db.select().from(outbox).where(eq(outbox.toAddress, email)),
      async told() {
        const titles = (await api.notifications.list()).items.map(({ title }) => title);
        const notices = titles.filter((title) => title.includes("test task")).sort();
        const mails = await this.mails();
        const subjects = mails.map(({ subject }) => subject);
        expect(subjects.filter((subject) => subject.includes("test task")).sort()).toEqual(notices);
        return notices;
      },
    };
  }
  const search = async () => (await owner.matching.getSearch({ clientId: hana })).open;
  return {
    ...{ ...agency, hana, send, search },
    ana: await candidate(people[0]),
    bea: await candidate(people[1]),
    seen: async ({ id }) => (await search()).testTasks.find((task) => task.id === id),
    score: ({ id }, score, more = {}) =>
      overwrite(owner.matching.testTasks.score, { score, notes: "PRIVATE" }, { id, ...more }),
    async queue() {
      const { rows } = await owner.insights.getQueue({ limit: 100 });
      return rows
        .filter(({ key }) => key.startsWith("test-"))
        .map(({ title }) => title)
        .sort();
    },
    async sweepAt(now) {
      agency.setNow(now);
      await followTestTasks(ctx);
    },
  };
}

test("a task is sent, answered, improved and scored, and the candidate learns nothing more", async () => {
  const { owner, ana, seen, score, search, queue, advance } = await givenTasks();
  expect(await ana.told()).toEqual([SENT]);
  expect((await ana.mails())[0].text.replace(/\s/g, " ")).toContain(
    "Mar 4, 2027 at 4:00 PM (Central Time)",
  );

  await ana.answer("Half done", true);
  await ana.attach("inbox.txt");
  const [file] = (await ana.get()).files;
  expect(await seen(ana)).toMatchObject({ state: "waiting", answer: "", files: [] });
  await expect(owner.matching.testTasks.getFile(file)).rejects.toThrow("File not found");

  await ana.answer("Done");
  advance(60_000);
  await ana.answer("Done, and checked");
  const read = await seen(ana);
  expect(read).toMatchObject({ answer: "Done, and checked", files: [{ fileName: "inbox.txt" }] });
  expect(latenessOf(read)).toBeNull();
  expect(await (await owner.matching.testTasks.getFile(file)).text()).toBe("Sorted");
  expect((await owner.notifications.list()).items).toMatchObject([
    { title: "Ana answered the test task" },
  ]);
  expect(await queue()).toEqual(["Score Ana’s test task for Hana Weiss"]);

  await score(ana, 9);
  expect(await queue()).toEqual([]);
  const [first, second] = (await search()).assistants;
  expect([first.name, first.score - second.score]).toEqual(["Ana", 4]);
  await expect(ana.answer("Once more")).rejects.toThrow("has been reviewed");
  await expect(ana.attach("more.txt")).rejects.toThrow("has been reviewed");
  const learned = [
    await ana.get(),
    await ana.mine.list(),
    await ana.api.notifications.list(),
    await ana.mails(),
  ];
  expect(JSON.stringify(learned)).not.toMatch(/Hana|Weiss|PRIVATE|"score"/);

  await owner.matching.testTasks.score({ id: ana.id, changes: { score: "" }, was: { score: "9" } });
  await ana.answer("Once more");
  expect(await seen(ana)).toMatchObject({ state: "answered", answer: "Once more" });
});

test("a candidate cannot reach another's task or files", async () => {
  const { ana, bea } = await givenTasks();
  await ana.attach("inbox.txt");
  const [file] = (await ana.get()).files;
  const attempts = [
    () => bea.mine.get({ id: ana.id }),
    () => bea.mine.saveAnswer({ id: ana.id, changes: { answer: "Mine" }, was: {} }),
    () => bea.mine.attach({ id: ana.id, file: new File(["Mine"], "mine.txt") }),
    () => bea.mine.removeFile(file),
    () => bea.getFile(file),
  ];
  for (const attempt of attempts) await expect(attempt()).rejects.toMatchObject({ status: 404 });
});

test("an answer holds something, and at most five files that cannot run", async () => {
  const { ana } = await givenTasks();
  expect(await problemsOf(ana.answer(" "))).toEqual({
    answer: "Write your answer, or attach a file",
  });
  const refusals = [
    ["plan.pdf.exe", "MZ", "Save it as one of these"],
    ["plan.html", "<p>", "Save it as one of these"],
    ["plan.xlsx", "PK\x03\x04 xl/vbaProject.bin", "has macros"],
    ["plan.docx", "{\\rtf1", "older format"],
    ["plan.txt", "", "is empty"],
    ["plan.pdf", new Uint8Array(10 * 1024 * 1024 + 1), "at most 10 MB"],
  ];
  for (const [name, content, words] of refusals) {
    expect((await problemsOf(ana.attach(name, content))).file).toContain(words);
  }

  await ana.attach("C:\\work\\Plan.PDF");
  await ana.answer("");
  const [file] = (await ana.get()).files;
  expect(await ana.getFile(file)).toMatchObject({
    name: "Plan.PDF",
    type: "application/octet-stream",
  });
  await expect(ana.mine.removeFile(file)).rejects.toThrow("your whole answer");
  for (const place of [2, 3, 4, 5]) await ana.attach(`${place}.txt`);
  expect((await problemsOf(ana.attach("6.txt"))).file).toContain("at most 5 files");
});

test("whoever has not answered is reminded once, is then overdue, and answers late", async () => {
  const { ana, bea, seen, queue, sweepAt } = await givenTasks();
  await bea.answer("Early");
  await sweepAt("2027-03-03T21:59:00Z");
  expect(await ana.told()).toEqual([SENT]);
  await sweepAt("2027-03-03T22:00:00Z");
  await sweepAt("2027-03-04T21:00:00Z");
  expect(await ana.told()).toEqual([SENT, "Your test task is due soon"]);
  expect(await bea.told()).toEqual([SENT]);

  await sweepAt("2027-03-04T22:01:00Z");
  expect(await queue()).toEqual([
    "Follow up on Ana’s test task for Hana Weiss",
    "Score Bea’s test task for Hana Weiss",
  ]);
  await ana.answer("Sorry");
  await bea.attach("better.txt");
  expect([latenessOf(await seen(ana)), latenessOf(await seen(bea))]).toEqual([
    "Late",
    "Changed after the deadline",
  ]);
});

test("a moved deadline is told to the candidate, and the reminder moves with it", async () => {
  const { owner, ana, sweepAt } = await givenTasks();
  const move = (dueOn) => overwrite(owner.matching.testTasks.edit, { dueOn }, { id: ana.id });
  for (const dueOn of ["2027-02-28", "2027-04-01"]) {
    expect(await problemsOf(move(dueOn))).toEqual({
      dueOn: "Choose a deadline within the next 30 days",
    });
  }
  await move("2027-03-15");
  expect((await ana.get()).dueAt).toEqual(new Date("2027-03-15T21:00:00Z"));
  await sweepAt("2027-03-04T12:00:00Z");
  expect(await ana.told()).toEqual([SENT, "Your test task has changed"]);
});

test("a score is refused if the answer changed after it was read", async () => {
  const { ana, score, advance } = await givenTasks();
  await ana.answer("First");
  const versionRead = (await ana.get()).answeredAt.toISOString();
  advance(60_000);
  await ana.answer("Second");
  await expect(score(ana, 3, { versionRead })).rejects.toThrow("Ana changed the answer");
});

test("a candidate has one task at a time, and a withdrawn one can be followed by another", async () => {
  const { owner, ana, send, addAssistant, search } = await givenTasks();
  expect(await problemsOf(send([await addAssistant("Cy"), ana.assistantId]))).toEqual({
    assistantIds: "Ana cannot be sent a test task: already has one in this search.",
  });
  expect((await search()).testTasks).toHaveLength(2);

  await owner.matching.testTasks.withdraw({ id: ana.id });
  await send([ana.assistantId], { brief: "Plan a trip" });
  expect((await ana.mine.list()).map(({ state }) => state).sort()).toEqual([
    "waiting",
    "withdrawn",
  ]);
  expect(await ana.told()).toEqual([SENT, SENT, WITHDRAWN]);
});

const endings = {
  "is canceled": ({ owner, hana }) => owner.matching.closeSearch({ clientId: hana }),
  async "ends in a placement"({ owner, hana: clientId, bea, shortlist, offer }) {
    await shortlist(clientId, [bea.assistantId]);
    await owner.matching.choose({ clientId, assistantId: bea.assistantId });
    const offerId = await offer(clientId, "2027-03-11");
    await owner.matching.acceptOffer({ clientId, offerId, name: "Hana Weiss" });
  },
  async "gives way in a merge"({ owner, hana, addClient }) {
    const keptId = await addClient("Joy");
    await owner.matching.openSearch({ ...usualBrief, clientId: keptId });
    await owner.workflows.mergeClients({ keptId, mergedId: hana });
  },
  "is erased": ({ owner, hana }) => owner.workflows.eraseClient({ id: hana }),
};

test.each(Object.entries(endings))(
  "when the search %s, an unscored task is withdrawn, and its candidate told once",
  async (_, end) => {
    const given = await givenTasks();
    const { ana, bea, score, queue, sweepAt } = given;
    await score(bea, 8);
    await end(given);
    await expect(ana.answer("Too late")).rejects.toThrow(/withdrawn|not found/);

    await sweepAt("2027-03-04T12:00:00Z");
    await sweepAt("2027-03-05T12:00:00Z");
    expect(await ana.told()).toEqual([SENT, WITHDRAWN]);
    expect(await bea.told()).toEqual([SENT, "Your test task was reviewed"]);
    expect(await queue()).toEqual([]);
  },
);

test("tasks follow their client into a merge, stay out of the export, and go in an erasure", async () => {
  const { ctx, owner, hana, ana, addClient, queue } = await givenTasks();
  await ana.attach("inbox.txt");
  await ana.answer("Done");
  const id = await addClient("Joy");
  await owner.workflows.mergeClients({ keptId: id, mergedId: hana });
  expect(await queue()).toEqual(["Score Ana’s test task for Joy Weiss"]);

  const { records } = await owner.workflows.exportClientData({ id });
  expect(records.searches).toHaveLength(1);
  expect(JSON.stringify(records)).not.toMatch(/"Done"|inbox\.txt/);
  await owner.workflows.eraseClient({ id });
  expect([await ctx.db.$count(testTasks), await ctx.db.$count(testTaskFiles)]).toEqual([0, 0]);
});

test("a test that was only recorded stays private, until it is given a deadline", async () => {
  const { ctx, owner, ana, seen } = await givenTasks();
  await ctx.db.update(testTasks).set({ dueAt: null, remindsAt: null });
  expect(await ana.mine.list()).toEqual([]);
  await expect(ana.get()).rejects.toMatchObject({ status: 404 });
  expect((await seen(ana)).state).toBe("unsent");

  await overwrite(owner.matching.testTasks.edit, { dueOn: "2027-03-05" }, { id: ana.id });
  expect(await ana.mine.list()).toMatchObject([{ state: "waiting" }]);
});
