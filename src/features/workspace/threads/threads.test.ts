import { expect, test } from "vitest";
import { assistants } from "~/features/assistants/tables.server";
import { overwrite } from "~/testing/edits";
import { openStream } from "~/testing/live";
import { signedInClient } from "~/testing/my-page";
import { givenWorkspace, unreadOf } from "~/testing/workspace";
import { mergeClients } from "~/workflows/client-data/merge-clients.server";

const problemOf = (attempt) => attempt.catch(({ data, message }) => data?.fields ?? message);

async function givenTask() {
  const given = await givenWorkspace();
  const { id } = await given.my.tasks.add({ title: "Book a flight" });
  return {
    ...given,
    id,
    post: (side, post) => side.threads.post({ threadId: id, ...post }),
    task: async () => (await given.office.tasks.get({ id })).task,
    async seeAll(side, threadId = id) {
      const { items } = await side.threads.get({ threadId });
      await side.threads.markSeen({ threadId, id: items[0].id });
    },
  };
}

test("a task goes through a question, its answer, done and reopened, and keeps its history", async () => {
  const { id, my, anas, post, task } = await givenTask();
  await post(anas, { moveTo: "doing" });
  expect(await problemOf(post(anas, { moveTo: "waiting" }))).toEqual({
    text: "Say what you need from the client",
  });
  await post(anas, { moveTo: "waiting", text: "Which airport?" });
  expect((await my.tasks.list()).open).toMatchObject([{ question: "Which airport?", unread: 1 }]);
  expect(await post(my, { text: "Newark" })).toMatchObject({ status: "todo" });
  await overwrite(my.tasks.edit, { dueOn: "2027-03-05" }, { id });
  await post(anas, { moveTo: "done", text: "Booked" });
  expect(await task()).toMatchObject({ status: "done", assistantName: "Ana" });
  expect(await post(my, { text: "Thank you" })).toMatchObject({ status: "done" });
  expect(await problemOf(post(my, { moveTo: "todo" }))).toEqual({
    text: "Say what is still needed",
  });
  await post(my, { moveTo: "todo", text: "And a hotel" });
  expect(await task()).toMatchObject({ status: "todo", completedAt: null });

  const { items } = await my.threads.get({ threadId: id });
  expect(
    items.toReversed().map((one) => [one.authorParty, one.toStatus ?? one.kind, one.text]),
  ).toEqual([
    ["client", "added", ""],
    ["assistant", "doing", ""],
    ["assistant", "waiting", "Which airport?"],
    ["client", "todo", "Newark"],
    ["client", "changed", ""],
    ["assistant", "done", "Booked"],
    ["client", "message", "Thank you"],
    ["client", "todo", "And a hotel"],
  ]);
  expect(items[3].changes).toEqual([{ label: "Due", from: null, to: "Mar 5, 2027" }]);
});

test("a move from an outdated screen is refused, and a message with it is kept without the move", async () => {
  const { my, anas, post, task } = await givenTask();
  await post(my, { moveTo: "canceled", movedFrom: "todo" });
  expect(await problemOf(post(anas, { moveTo: "done", movedFrom: "todo" }))).toBe(
    "Someone else has just changed this task to “Canceled”.",
  );
  const late = await post(anas, { moveTo: "done", movedFrom: "todo", text: "Booked it" });
  expect(late).toEqual({ id: expect.any(String), status: "canceled" });
  expect((await task()).status).toBe("canceled");
});

test("a message that was written before the question is not taken for its answer", async () => {
  const { my, anas, post } = await givenTask();
  await post(anas, { moveTo: "waiting", text: "Which airport?" });
  const late = await post(my, { text: "An aisle seat, please", movedFrom: "todo" });
  expect(late).toMatchObject({ status: "waiting" });
  expect(await post(my, { text: "Newark", movedFrom: "waiting" })).toMatchObject({
    status: "todo",
  });
});

test("a thread names the time zone of those on its other side", async () => {
  const { ctx, id, my, anas, office } = await givenTask();
  await ctx.db.update(assistants).set({ timeZone: "Asia/Manila" });
  const othersIn = async (side, threadId) => (await side.threads.get({ threadId })).others;
  const { client, team } = await my.tasks.list();

  expect(await othersIn(my, id)).toEqual([{ name: "Ana", timeZone: "Asia/Manila" }]);
  expect(await othersIn(anas, id)).toEqual([{ name: client.name, timeZone: client.timeZone }]);
  expect(await othersIn(office, team[0].id)).toEqual([{ name: "Ana", timeZone: "Asia/Manila" }]);
  expect(await othersIn(anas, team[0].id)).toMatchObject([{ name: "the agency" }]);
});

test("two people who finish a task at once finish it once", async () => {
  const { id, my, anas, post } = await givenTask();
  await Promise.all([anas, my].map((side) => post(side, { moveTo: "done", movedFrom: "todo" })));
  const { items } = await my.threads.get({ threadId: id });
  expect(items.map(({ kind }) => kind)).toEqual(["moved", "added"]);
});

test("a message or a task that is sent again days later is added once", async () => {
  const { id, my, post, goTo } = await givenTask();
  const message = { text: "Aisle seat", sendKey: crypto.randomUUID() };
  const task = { title: "Hotel", repeat: "FREQ=WEEKLY", sendKey: crypto.randomUUID() };
  const answers = [await post(my, message), await my.tasks.add(task)];
  await goTo("2027-03-04");
  expect([await post(my, message), await my.tasks.add(task)]).toEqual(answers);
  expect((await my.threads.get({ threadId: id })).items).toHaveLength(2);
  expect((await my.tasks.list()).open).toHaveLength(2);
});

test("what came after the page was drawn stays unread, and a tick that is undone is no news", async () => {
  const { id, my, anas, post, seeAll } = await givenTask();
  expect([await unreadOf(anas), await unreadOf(my)]).toEqual([["Book a flight: 1"], []]);
  const shown = await post(anas, { text: "On it" });
  await post(anas, { text: "One more thing" });
  await my.threads.markSeen({ threadId: id, id: shown.id });
  expect(await unreadOf(my)).toEqual(["Book a flight: 1"]);
  await seeAll(my);

  await post(anas, { moveTo: "done" });
  await post(anas, { moveTo: "todo" });
  expect(await unreadOf(my)).toEqual([]);
  await post(anas, { moveTo: "done" });
  await seeAll(my);
  await post(anas, { moveTo: "todo" });
  expect(await unreadOf(my)).toEqual(["Book a flight: 1"]);
});

test("a client who undoes a tick puts the task back where it was, with its question", async () => {
  const { my, anas, post } = await givenTask();
  await post(anas, { text: "Which airport?", moveTo: "waiting" });
  await post(my, { moveTo: "done" });
  await expect(post(my, { moveTo: "doing" })).rejects.toThrow("Your assistant sets this status");
  await post(my, { moveTo: "waiting", movedFrom: "done" });

  expect((await my.tasks.list()).open).toMatchObject([
    { status: "waiting", question: "Which airport?" },
  ]);
});

test("a colleague hears of the conversation and of the colleague's own tasks", async () => {
  const { clientId, my, anas, post, addColleague } = await givenTask();
  const noor = (await addColleague()).api.my;
  const { id } = await noor.tasks.add({ title: "Order badges" });
  expect(await unreadOf(my)).toEqual([]);
  await post(anas, { text: "Which airport?" });
  await anas.threads.post({ threadId: id, moveTo: "done" });
  await anas.threads.post({ threadId: clientId, text: "Good morning" });
  expect(await unreadOf(noor)).toEqual(["Conversation: 1", "Order badges: 1"]);
  expect(await unreadOf(my)).toEqual(["Conversation: 1", "Order badges: 1", "Book a flight: 1"]);
});

test("a private note reaches the client side neither as text, as a count nor as an event", async () => {
  const given = await givenTask();
  const { id, clientId, my, anas, office, post } = given;
  const browser = await signedInClient(given, clientId);
  await given.letEventsPass();
  const since = given.live.position();
  const note = await post(anas, { text: "Always late to reply", isPrivate: true });
  await anas.threads.post({ threadId: clientId, text: "Can I refuse this?", isPrivate: true });
  await post(office, { text: "Be patient", isPrivate: true });
  await given.letEventsPass();

  expect((await openStream(browser, `/client?since=${since}`)).ready.data).toBe("-");
  expect((await my.threads.get({ threadId: id })).items).toHaveLength(1);
  expect((await my.threads.get({ threadId: clientId })).items).toEqual([]);
  expect(await unreadOf(my)).toEqual([]);
  await expect(my.threads.remove({ threadId: id, id: note.id })).rejects.toThrow("not found");
  expect(await unreadOf(office)).toEqual(["Conversation: 1"]);
  expect(await unreadOf(anas)).toEqual(["Book a flight: 2"]);
  expect(
    await problemOf(post(anas, { text: "x", isPrivate: true, moveTo: "done" })),
  ).toHaveProperty("isPrivate");
});

test("an assistant's line to the agency is closed to other assistants and to clients", async () => {
  const { ana, bea, my, anas, office } = await givenWorkspace();
  const threadId = ana.id;
  await anas.threads.post({ threadId, text: "Can we talk about my hours?" });
  expect(await office.threads.listUnread()).toMatchObject([{ threadId, aboutName: "Ana" }]);
  await office.threads.post({ threadId, text: "Of course" });
  expect(await unreadOf(anas)).toEqual(["Conversation: 1"]);
  for (const side of [bea.api.workspace, my]) {
    await expect(side.threads.get({ threadId })).rejects.toThrow("Conversation not found");
    await expect(side.threads.post({ threadId, text: "Hi" })).rejects.toThrow("not found");
  }
});

test("a former assistant loses what was unread, and the agency hears what no assistant can answer", async () => {
  const { clientId, my, anas, office, owner, anasId, goTo } = await givenTask();
  await goTo("2027-03-03");
  await owner.placements.end({ id: anasId });
  await goTo("2027-03-04");
  expect(await unreadOf(anas)).toEqual([]);
  await my.threads.post({ threadId: clientId, text: "Is anyone there?" });
  expect(await unreadOf(office)).toEqual(["Conversation: 1"]);
});

test("only its writer or an admin removes a message, and its place in the thread stays", async () => {
  const { id: threadId, my, anas, office, post } = await givenTask();
  const { id } = await post(my, { text: "The password is hunter2" });
  await expect(anas.threads.remove({ threadId, id })).rejects.toThrow("only your own");
  await office.threads.remove({ threadId, id });
  expect((await anas.threads.get({ threadId })).items[0]).toMatchObject({
    ...{ id, text: "", removedAt: expect.any(Date) },
    isUnread: false,
  });
});

test("nobody can add to a lead's workspace", async () => {
  const { addClient, asClient, office } = await givenWorkspace();
  const clientId = await addClient("Joy");
  for (const side of [asClient(clientId).my, office]) {
    const refused = { status: 409, message: expect.stringContaining("an accepted plan") };
    await expect(side.tasks.add({ clientId, title: "File" })).rejects.toMatchObject(refused);
    await expect(side.threads.post({ threadId: clientId, text: "Hi" })).rejects.toMatchObject(
      refused,
    );
  }
});

test("a long thread is read in pages, with nothing missed or doubled", async () => {
  const { id: threadId, my, post } = await givenTask();
  for (let count = 1; count <= 60; count++) await post(my, { text: String(count) });
  const newest = await my.threads.get({ threadId });
  const older = await my.threads.get({ threadId, cursor: newest.nextCursor });
  expect([...newest.items, ...older.items].map(({ text }) => Number(text))).toEqual(
    Array.from({ length: 61 }, (_, place) => 60 - place),
  );
  expect(older.nextCursor).toBeNull();
});

test("merged clients keep both conversations as one, with what was unread", async () => {
  const { ctx, clientId, my, office, addClient, asClient, assign, bea } = await givenTask();
  const joy = await addClient("Joy");
  await assign(bea, { clientId: joy, hoursPerWeek: 3 });
  await my.threads.post({ threadId: clientId, text: "From Hana" });
  await asClient(joy).my.threads.post({ threadId: joy, text: "From Joy" });
  await office.threads.post({ threadId: joy, text: "To Joy" });
  await mergeClients(ctx, { keptId: clientId, mergedId: joy, take: [] });
  expect((await my.threads.get({ threadId: clientId })).items).toMatchObject([
    { text: "To Joy", isUnread: true },
    { text: "From Joy", isMine: true },
    { text: "From Hana", isMine: true },
  ]);
});
