// One client's workspace with a marker in everything, and every procedure tried by those who may not have it.
import { traverseContractProcedures } from "@orpc/server";
import { expect, test } from "vitest";
import { overwrite } from "~/testing/edits";
import { givenWorkspace } from "~/testing/workspace";
import { digestTables } from "~/testing/writes/tables";
import { jobs } from "./jobs.server";
import { router } from "./router.server";

const [WORK, PRIVATE, PLAN] = ["zq-work", "zq-private", "zq-plan"];

const procedures = [];
traverseContractProcedures({ router, path: [] }, ({ path, contract }) => {
  const { kind, needs } = contract["~orpc"].meta;
  procedures.push({ path, name: path.join("."), needs, isRead: kind === "reads" });
});
const forClientSide = procedures.filter(({ needs }) => needs === "client");
const forAssistants = procedures.filter(({ needs }) => needs?.includes("ownWork"));

/** Ana has left Hana, and Bea has taken over. All that is marked was written since, or renamed. */
async function givenMarkedWorkspace() {
  const given = await givenWorkspace();
  const { clientId, my, anas, office, ana, bea, anasId, database } = given;
  const beas = bea.api.workspace;
  const noor = await given.addColleague();
  const upload = async (side, threadId, marker) => [
    (await side.files.upload({ threadId, file: new File([marker], `${marker}.txt`) })).id,
  ];

  const { id } = await my.tasks.add({ title: "Book a flight" });
  await anas.threads.post({ threadId: id, text: "On it" });
  await ana.api.hours.entries.add({
    work: clientId,
    taskId: id,
    workedOn: "2027-03-01",
    duration: "1",
  });
  await given.goTo("2027-03-02");
  // Ana has not seen this before leaving, and it has not been mailed.
  await my.threads.post({ threadId: id, text: WORK });
  await given.assign(bea, { replacesId: anasId });
  await given.goTo("2027-03-04");

  await overwrite(my.tasks.edit, { title: WORK, details: WORK }, { id });
  await my.tasks.add({
    title: WORK,
    repeat: "FREQ=DAILY",
    fileIds: await upload(my, clientId, WORK),
  });
  for (const threadId of [id, clientId]) {
    await noor.api.my.threads.post({ threadId, text: WORK });
    await beas.threads.post({ threadId, text: WORK, fileIds: await upload(beas, threadId, WORK) });
    const fileIds = await upload(beas, threadId, PRIVATE);
    await beas.threads.post({ threadId, text: PRIVATE, isPrivate: true, fileIds });
    await office.threads.post({ threadId, text: PRIVATE, isPrivate: true });
  }
  await beas.threads.post({
    threadId: bea.id,
    text: PRIVATE,
    fileIds: await upload(beas, bea.id, PRIVATE),
  });
  await upload(beas, id, PRIVATE);
  await beas.threads.post({ threadId: id, moveTo: "done" });
  await beas.handbook.saveGoals({ clientId, text: WORK, basedOn: "" });
  const steps = { order: ["s1"], texts: { s1: WORK }, screenshots: {} };
  await beas.procedures.add({ clientId, title: WORK, steps });
  await bea.api.hours.entries.add({
    work: clientId,
    workedOn: "2027-03-04",
    duration: "1",
    note: PLAN,
  });
  const [{ version }] = (await bea.api.reports.listDue()).drafts;
  await bea.api.reports.send({ clientId, version, line: WORK });

  const rows = async (text) => (await database.executeSql(text)).rows;
  await rows(`update agreement_terms set plan_name = '${PLAN}'`);
  await rows(`update agreements set wording = '${PLAN}'`);
  given.advance(10 * 60_000);
  for (const job of jobs.filter(({ name }) => /mail-(unread|reports)|^bill/.test(name))) {
    await job.run(given.ctx);
  }

  const tables = ["tasks", "repeats", "attachments", "procedures", "daily_reports"];
  const records = await rows(
    `${tables.map((table) => `select id, id as thread_id from ${table}`).join(" union all ")}
      union all select id, thread_id from comments where is_private or client_id is null`,
  );
  const inputs = [{ id: clientId, thread_id: clientId }, ...records].map(({ id, thread_id }) => ({
    ...{ id, taskId: id, threadId: thread_id, clientId, q: "zq", number: 1 },
    ...{ startsOn: "2027-03-01", date: "2027-03-01", repeat: "FREQ=WEEKLY" },
  }));

  /** What each procedure answered, and the mail. */
  async function receivedBy(api, offered, address) {
    const received = {};
    for (const { name, path } of offered.filter(({ isRead }) => isRead)) {
      const procedure = path.reduce((parent, step) => parent[step], api);
      const { inputSchema } = path.reduce((parent, step) => parent[step], router)["~orpc"];
      // Inputs that the procedure would read alike are sent once.
      const distinct = new Map(
        inputs.map((input) => [JSON.stringify(inputSchema?.safeParse(input).data), input]),
      );
      received[name] = "";
      for (const input of distinct.values()) {
        const answer = await procedure(input).catch(({ status, message }) => {
          expect.soft(status, name).toBeLessThan(500);
          return message;
        });
        received[name] += answer instanceof File ? await answer.text() : JSON.stringify(answer);
      }
    }
    const mail = await rows(`select subject, text from outbox where to_address = '${address}'`);
    return { ...received, mail: JSON.stringify(mail) };
  }
  return { ...given, noor, inputs, receivedBy };
}

const holding = (received, marker) =>
  Object.keys(received).filter((source) => received[source].includes(marker));

test("no private note reaches the client side, no plan a colleague, and no work a former assistant", async () => {
  const { hana, noor, ana, bea, cleo, receivedBy } = await givenMarkedWorkspace();
  const shared = (side) =>
    ["tasks.get", "tasks.list", "threads.get", "repeats.list", "files.get", "files.list"]
      .concat("handbook.get", "procedures.get", "procedures.draftFromTask")
      .map((name) => `${side}.${name}`)
      .concat(`search.${side}`, "mail");

  const byBea = await receivedBy(bea.api, forAssistants, "bea@example.com");
  expect(holding(byBea, WORK)).toEqual(
    expect.arrayContaining([...shared("workspace"), "reports.listDaily"]),
  );
  expect(holding(byBea, PRIVATE)).toEqual(
    expect.arrayContaining([
      "workspace.threads.get",
      "workspace.files.get",
      "search.workspace",
      "mail",
    ]),
  );

  const byHana = await receivedBy(hana, forClientSide, "hana@example.com");
  expect(holding(byHana, WORK)).toEqual(expect.arrayContaining(shared("my")));
  expect(holding(byHana, PLAN)).toEqual(
    expect.arrayContaining(["agreements.my.get", "reports.my.getDaily"]),
  );
  expect(holding(byHana, PRIVATE)).toEqual([]);

  const byNoor = await receivedBy(noor.api, forClientSide, noor.email);
  expect(holding(byNoor, WORK)).toEqual(
    expect.arrayContaining([...shared("my"), "reports.my.getDaily"]),
  );
  expect([...holding(byNoor, PRIVATE), ...holding(byNoor, PLAN)]).toEqual([]);

  for (const [{ api }, address] of [
    [ana, "ana@example.com"],
    [cleo, "cleo@example.com"],
  ]) {
    expect(holding(await receivedBy(api, forAssistants, address), "zq-"), address).toEqual([]);
  }
}, 120_000);

test("a former assistant changes nothing of the client's work", async () => {
  const { ana, inputs, database } = await givenMarkedWorkspace();
  const more = {
    ...{ text: "Mine", title: "Mine", line: "Mine", basedOn: WORK, version: "x", isArchived: true },
    ...{ changes: { title: "Mine" }, was: { title: WORK }, file: new File(["x"], "x.txt") },
    steps: { order: [], texts: {}, screenshots: {} },
  };
  const writes = forAssistants.filter(
    ({ name, isRead }) => !isRead && /^(workspace|workday|reports|hours\.tasks)\./.test(name),
  );
  const before = await digestTables(database);
  for (const { name, path } of writes.filter(({ name }) => !name.includes("unreadMail"))) {
    const procedure = path.reduce((parent, step) => parent[step], ana.api);
    for (const input of inputs) {
      const status = await procedure({ ...input, ...more }).catch(({ status }) => status);
      expect.soft([404, 409], name).toContain(status);
    }
  }
  expect(await digestTables(database)).toEqual(before);
}, 120_000);
