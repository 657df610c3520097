import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { clients } from "~/features/clients/tables.server";
import { givenWorkspace } from "~/testing/workspace";
import { workdaysBefore } from "./workdays";

/** 1 March 2027 is a Monday. */
async function givenOffice() {
  const given = await givenWorkspace();
  const { oversight } = given.office;
  const rows = async (concern) => (await oversight.list({ concern })).items;
  return {
    ...{ ...given, oversight, rows },
    names: async (concern) => (await rows(concern)).map((row) => row.task?.title ?? row.aboutName),
    async stoppedDelegating() {
      const atRisk = await given.owner.insights.listAtRisk();
      return atRisk.flatMap(({ reasons }) => reasons).find((one) => one.includes("delegating"));
    },
  };
}

test.each([
  ["2027-03-02T15:00:00.000Z", 1, "2027-03-01T15:00:00.000Z"],
  ["2027-03-08T15:00:00.000Z", 1, "2027-03-05T15:00:00.000Z"],
  ["2027-03-07T15:00:00.000Z", 1, "2027-03-05T04:59:59.999Z"],
  ["2027-03-16T14:00:00.000Z", 3, "2027-03-11T15:00:00.000Z"],
])("at %s, %i working days have passed since %s in New York", (now, days, since) => {
  expect(workdaysBefore(new Date(now), days, "America/New_York").toISOString()).toBe(since);
});

test("a message is unanswered after a working day, until staff answer it where it can be seen", async () => {
  const { my, anas, office, ana, clientId, setNow, names, queue } = await givenOffice();
  const { id } = await my.tasks.add({ title: "Book a flight" });
  for (const [minute, side, threadId] of [
    [0, my, id],
    [1, my, clientId],
    [2, anas, ana.id],
  ]) {
    setNow(`2027-03-05T17:0${minute}:00Z`);
    await side.threads.post({ threadId, text: "Any news?" });
  }
  setNow("2027-03-08T16:59:00Z");
  expect(await names("unanswered")).toEqual([]);
  setNow("2027-03-08T17:02:00Z");
  expect(await names("unanswered")).toEqual([
    "Book a flight",
    expect.stringMatching(/^Hana/),
    "Ana",
  ]);
  expect(await queue()).toContain("Ana is waiting for an answer: Wrote to the agency");

  await anas.threads.post({ threadId: id, text: "Ask again", isPrivate: true });
  await anas.threads.post({ threadId: clientId, text: "Tomorrow" });
  await office.threads.post({ threadId: ana.id, text: "Approved" });
  expect(await names("unanswered")).toEqual(["Book a flight"]);
});

test("a thank-you needs no answer, which can be undone and never hides a later question", async () => {
  const { my, anas, oversight, goTo, rows } = await givenOffice();
  const { id: threadId } = await my.tasks.add({ title: "Book a flight" });
  await anas.threads.post({ threadId, moveTo: "done" });
  const { id } = await my.threads.post({ threadId, text: "Thanks!" });
  await goTo("2027-03-03");
  const listed = await rows("unanswered");
  expect(listed).toMatchObject([{ assistantNames: "Ana", message: { id, text: "Thanks!" } }]);

  await oversight.setNeedsAnswer({ threadId, id, needsAnswer: false });
  expect(await rows("unanswered")).toEqual([]);
  await oversight.setNeedsAnswer({ threadId, id, needsAnswer: true });
  expect(await rows("unanswered")).toEqual(listed);

  await my.threads.post({ threadId, text: "And the hotel?" });
  await oversight.setNeedsAnswer({ threadId, id, needsAnswer: false });
  await goTo("2027-03-05");
  expect(await rows("unanswered")).toMatchObject([{ message: { text: "And the hotel?" } }]);
});

test("a task is overdue by the client's calendar, and a waiting one is the client's to answer", async () => {
  const { ctx, my, anas, clientId, oversight, setNow, names, queue } = await givenOffice();
  await ctx.db.update(clients).set({ timeZone: "Asia/Tokyo" }).where(eq(clients.id, clientId));
  await my.tasks.add({ title: "Pay rent", dueOn: "2027-03-03" });
  const { id } = await my.tasks.add({ title: "Book a flight", dueOn: "2027-03-02" });
  await anas.threads.post({ threadId: id, moveTo: "waiting", text: "Which airport?" });

  setNow("2027-03-03T14:59:00Z");
  expect(await oversight.count()).toEqual({ unanswered: 0, overdue: 0, waiting: 0, silent: 0 });
  setNow("2027-03-03T15:00:00Z");
  expect(await names("overdue")).toEqual(["Pay rent"]);
  expect(await queue()).toContain("1 task is overdue: For 1 client · since Mar 3, 2027");
  setNow("2027-03-04T23:00:00Z");
  expect(await names("waiting")).toEqual(["Book a flight"]);
});

test("a client is silent after a week with only a repeat's tasks, and finishing one ends that", async () => {
  const { my, anas, clientId, goTo, sweep, names, stoppedDelegating } = await givenOffice();
  await my.tasks.add({ title: "Inbox", repeat: "FREQ=DAILY" });
  await goTo("2027-03-07");
  expect(await names("silent")).toEqual([]);
  await goTo("2027-03-09");
  await sweep();
  await anas.threads.post({ threadId: clientId, text: "Gone quiet", isPrivate: true });
  expect([await names("silent"), await stoppedDelegating()]).toEqual([
    [expect.stringMatching(/^Hana/)],
    undefined,
  ]);

  await goTo("2027-03-15");
  expect(await stoppedDelegating()).toBe("Stopped delegating: nothing new since Mar 1, 2027");
  await anas.threads.post({ threadId: (await my.tasks.list()).open[1].id, moveTo: "done" });
  expect([await names("silent"), await stoppedDelegating()]).toEqual([[], undefined]);
});

test("with nothing left to do, a week without new work is a risk, whatever the assistant writes", async () => {
  const { my, anas, clientId, goTo, names, stoppedDelegating } = await givenOffice();
  const { id } = await my.tasks.add({ title: "Book a flight" });
  await goTo("2027-03-08");
  await anas.threads.post({ threadId: id, moveTo: "done" });
  await anas.threads.post({ threadId: clientId, text: "Anything else?" });
  expect(await names("silent")).toEqual([]);
  expect(await stoppedDelegating()).toBe("Stopped delegating: nothing new since Mar 1, 2027");
});

test("a client who never used tasks is listed apart, and is neither silent nor at risk for it", async () => {
  const { goTo, names, stoppedDelegating } = await givenOffice();
  expect(await names("unused")).toEqual([]);
  await goTo("2027-03-20");
  expect([await names("silent"), await stoppedDelegating()]).toEqual([[], undefined]);
  expect(await names("unused")).toHaveLength(1);
});

test("a pause is no silence and makes nothing overdue, and the week starts again after it", async () => {
  const { owner, my, clientId, oversight, goTo, stoppedDelegating } = await givenOffice();
  await my.tasks.add({ title: "Pay rent", dueOn: "2027-03-04" });
  await owner.service.pause({ clientId, startsOn: "2027-03-03", resumesOn: "2027-03-21" });
  await goTo("2027-03-18");
  expect(await oversight.count()).toMatchObject({ overdue: 0, silent: 0 });
  await goTo("2027-03-24");
  expect(await oversight.count()).toMatchObject({ overdue: 1, silent: 0 });
  expect(await stoppedDelegating()).toBeUndefined();
  await goTo("2027-03-29");
  expect(await oversight.count()).toMatchObject({ silent: 1 });
});
