import { expect, test, vi } from "vitest";
import { MINUTE_MS } from "~/platform/time/durations";
import { givenAgreement } from "~/testing/agreements";
import { editing } from "~/testing/edits";
import { givenWorkspace } from "~/testing/workspace";

async function givenDay(...titles: string[]) {
  const given = await givenWorkspace();
  const { workday } = given.ana.api;
  const ids: Record<string, string> = {};
  async function add(title: string, more = {}) {
    given.advance(MINUTE_MS);
    ids[title] = (await given.my.tasks.add({ title, ...more })).id;
  }
  for (const title of titles) await add(title);
  return {
    ...{ ...given, ids, add, workday },
    move: (title: string, below?: string) =>
      workday.move({ taskId: ids[title], belowId: below && ids[below] }),
    list: async () => (await workday.get()).tasks.map(({ title }) => title).join(" "),
  };
}

test("a new task leaves the order alone, and goes on top only if it is urgent or due", async () => {
  const { add, move, list, goTo } = await givenDay("A", "B", "C");
  await add("Soon", { dueOn: "2027-03-03" });
  expect(await list()).toBe("Soon A B C");
  await move("Soon", "C");
  await move("B");
  await add("New");
  await add("Today", { dueOn: "2027-03-01" });
  await add("Urgent", { priority: "urgent" });
  expect(await list()).toBe("Urgent Today B A C Soon New");

  await move("Urgent", "A");
  await goTo("2027-03-05");
  expect(await list()).toBe("Today B A Urgent C Soon New");
});

test("a placed task rises when it is answered, reopened or made urgent, and an undone tick does not", async () => {
  const { my, anas, ids, move, list, workday } = await givenDay("A", "B", "C", "D");
  await move("B");
  await anas.threads.post({ threadId: ids.A, moveTo: "done" });
  await anas.threads.post({ threadId: ids.A, moveTo: "todo" });
  await anas.threads.post({ threadId: ids.D, moveTo: "waiting", text: "Which day?" });
  expect(await list()).toBe("B A C");
  expect((await workday.get()).waiting).toMatchObject([{ title: "D", question: "Which day?" }]);

  await my.threads.post({ threadId: ids.D, text: "Friday" });
  expect(await list()).toBe("D B A C");
  await move("D", "B");
  await my.tasks.edit({ id: ids.C, ...editing({ priority: "normal" }, { priority: "urgent" }) });
  await anas.threads.post({ threadId: ids.A, moveTo: "done" });
  await my.threads.post({ threadId: ids.A, moveTo: "todo", text: "One more thing" });
  expect(await list()).toBe("C A B D");
});

test("each occurrence of a repeat takes the place of the last, and waits apart until its day", async () => {
  const { anas, ids, add, move, list, workday, goTo, sweep } = await givenDay("A", "B", "C");
  await add("Inbox", { repeat: "FREQ=DAILY" });
  await sweep();
  await move("Inbox", "A");
  expect(await list()).toBe("A Inbox B C");
  expect((await workday.get()).coming).toMatchObject([{ title: "Inbox", dueOn: "2027-03-02" }]);

  await anas.threads.post({ threadId: ids.Inbox, moveTo: "done" });
  await move("C");
  await goTo("2027-03-02");
  expect(await list()).toBe("C A Inbox B");
});

test("moves from two tabs both stand, and one beside a task that has gone is refused", async () => {
  const { anas, bea, ids, move, list } = await givenDay("A", "B", "C", "D");
  await Promise.all([move("D"), move("A", "C")]);
  expect(await list()).toBe("D B C A");

  await anas.threads.post({ threadId: ids.B, moveTo: "done" });
  await expect(move("A", "B")).rejects.toMatchObject({ code: "CONFLICT" });
  await expect(bea.api.workday.move({ taskId: ids.A })).rejects.toMatchObject({ code: "CONFLICT" });
  expect(await list()).toBe("D C A");
});

test("the day gives each client's date and hours left, in the same queries for more clients", async () => {
  const { ctx, owner, ana, clientId, addClient, workday, advance } = await givenDay("A");
  await ana.api.hours.timer.start({ work: clientId });
  advance(90 * MINUTE_MS);
  await ana.api.hours.timer.stop();
  const logQuery = vi.spyOn(ctx.db.session.logger, "logQuery");
  expect((await workday.get()).clients).toMatchObject([
    { today: "2027-03-01", hours: { leftMinutes: 2310, overMinutes: 0, endsOn: "2027-03-31" } },
  ]);
  const forOne = logQuery.mock.calls.length;

  for (const name of ["Iris", "Jo"]) {
    const clientId = await addClient(name);
    await givenAgreement(ctx, { clientId });
    await owner.placements.assign({ clientId, assistantId: ana.id, hoursPerWeek: 4 });
    await owner.workspace.tasks.add({ clientId, title: name });
  }
  logQuery.mockClear();
  expect((await workday.get()).tasks).toHaveLength(3);
  expect(logQuery.mock.calls).toHaveLength(forOne);
  logQuery.mockRestore();
});
