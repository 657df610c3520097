import { expect, test } from "vitest";
import { HOUR_MS, MINUTE_MS } from "~/platform/time/durations";
import { editing } from "~/testing/edits";
import { givenWorkspace } from "~/testing/workspace";

async function givenTasks() {
  const given = await givenWorkspace();
  const { id: flight } = await given.my.tasks.add({ title: "Book a flight", kind: "personal" });
  const { id: inbox } = await given.my.tasks.add({ title: "Clear the inbox" });
  const { hours } = given.ana.api;
  const start = (taskId: string) => hours.timer.start({ work: given.clientId, taskId });
  const statusOf = async (id: string) => (await given.my.tasks.get({ id })).task.status;
  return { ...given, flight, inbox, hours, start, statusOf };
}

test("starting from a task logs the running timer and takes the task up", async () => {
  const { owner, hours, flight, inbox, start, statusOf, advance } = await givenTasks();
  await start(flight);
  advance(25 * MINUTE_MS);

  expect(await start(inbox)).toEqual({ loggedMinutes: 25 });
  expect([await statusOf(flight), await statusOf(inbox)]).toEqual(["doing", "doing"]);
  await expect(hours.timer.stop({ taskId: flight })).rejects.toMatchObject({ code: "CONFLICT" });
  expect((await hours.timer.get()).running).toMatchObject({ taskTitle: "Clear the inbox" });
  expect(await hours.tasks.listTime({ id: flight })).toMatchObject([
    { workedOn: "2027-03-01", assistantName: "Ana", minutes: 25 },
  ]);
  const days = { from: "2027-03-01", to: "2027-03-01" };
  expect((await owner.hours.report.list(days)).items).toMatchObject([{ workKind: "personal" }]);
  expect(await (await owner.hours.report.export(days)).text()).toMatch(/Kind of work.*Personal/s);
});

test("a start that is refused leaves its task as it was, and a waiting task goes on waiting", async () => {
  const { anas, bea, clientId, flight, inbox, start, statusOf, advance } = await givenTasks();
  await anas.threads.post({ threadId: flight, moveTo: "waiting", text: "Which airport?" });
  await start(flight);
  advance(11 * HOUR_MS);

  await expect(start(inbox)).rejects.toMatchObject({ code: "CONFLICT" });
  await expect(bea.api.hours.timer.start({ work: clientId, taskId: inbox })).rejects.toMatchObject({
    code: "NOT_FOUND",
  });
  expect([await statusOf(flight), await statusOf(inbox)]).toEqual(["waiting", "todo"]);
});

test("time on a closed task can be entered and edited, and a timer knows that its task closed", async () => {
  const { my, anas, hours, clientId, flight, inbox, start } = await givenTasks();
  const time = { work: clientId, workedOn: "2027-03-01", duration: "1:00" };
  const { id } = await hours.entries.add({ ...time, taskId: flight });
  await start(flight);
  await my.threads.post({ threadId: flight, moveTo: "canceled" });
  await anas.threads.post({ threadId: inbox, moveTo: "done" });
  await hours.entries.edit({ id, ...editing({ duration: "1:00" }, { duration: "2:00" }) });

  const week = await hours.weeks.get({});
  expect(week.entries).toMatchObject([{ taskTitle: "Book a flight", minutes: 120 }]);
  expect(week.choices[0].tasks).toEqual([{ id: inbox, title: "Clear the inbox" }]);
  expect((await hours.timer.get()).running).toMatchObject({ isTaskClosed: true });
});

test("a former assistant keeps the time and its note, but reads no task's name", async () => {
  const { owner, my, ana, bea, assign, anasId, hours, clientId, flight, start, goTo } =
    await givenTasks();
  const time = { work: clientId, workedOn: "2027-03-01", duration: "1:00", note: "Flights" };
  const { id } = await hours.entries.add({ ...time, taskId: flight });
  await start(flight);
  await assign(bea, { replacesId: anasId, startsOn: "2027-03-02" });
  await goTo("2027-03-03");
  await my.tasks.edit({ id: flight, ...editing({ title: "Book a flight" }, { title: "Secret" }) });
  await my.tasks.add({ title: "Secret too" });
  await hours.entries.edit({ id, ...editing({ duration: "1:00" }, { duration: "2:00" }) });

  const week = await hours.weeks.get({});
  expect(week.entries).toMatchObject([{ taskId: flight, note: "Flights", minutes: 120 }]);
  expect(JSON.stringify([week, await hours.timer.get()])).not.toContain("Secret");
  await expect(hours.tasks.listTime({ id: flight })).rejects.toMatchObject({ code: "NOT_FOUND" });
  expect((await owner.hours.weeks.get({ assistantId: ana.id })).entries).toMatchObject([
    { taskTitle: "Secret" },
  ]);
});
