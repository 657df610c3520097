import sharp from "sharp";
import { expect, test } from "vitest";
import { procedureOf } from "~/testing/handbook";
import { givenWorkspace } from "~/testing/workspace";
import { stepFieldsOf } from "./form-values";
import { stepOf } from "./model";

async function picture(name = "shot.png") {
  const create = { width: 8, height: 8, channels: 3, background: "red" } as const;
  return new File([await sharp({ create }).png().toBuffer()], name);
}

/** Hana has written three steps. `change` edits them as a page would that was opened then. */
async function givenProcedure() {
  const given = await givenWorkspace();
  const steps = ["Compare", "Book", "Confirm"].map((text) => stepOf(text));
  const { id } = await given.my.procedures.add(procedureOf("Book a flight", ...steps));
  const read = async () => (await given.my.procedures.get({ id })).procedure;
  return {
    ...{ ...given, id, steps, read },
    texts: async () => (await read()).steps.map(({ text }) => text),
    upload: async (side, name?) =>
      (await side.files.upload({ threadId: given.clientId, file: await picture(name) })).id,
    change: (side, mine, was = steps) =>
      side.procedures.edit({
        ...{ id, changes: { steps: stepFieldsOf(mine) }, was: { steps: stepFieldsOf(was) } },
      }),
    history: async () =>
      (await given.my.procedures.listVersions({ id })).items.map(
        ({ authorName, changes }) => `${authorName?.split(" ")[0]}: ${changes.join(", ")}`,
      ),
  };
}

const refusal = (attempt) =>
  attempt.then(
    () => "It was accepted",
    (error) => error,
  );

test("edits of different steps all stand, even beside a move, an addition and a removal", async () => {
  const { my, anas, office, steps, change, texts, history, addColleague } = await givenProcedure();
  const [compare, book, confirm] = steps;
  const noor = (await addColleague()).api.my;

  await change(my, [compare, stepOf("Ask Hana"), { ...book, text: "Book the aisle" }, confirm]);
  await change(anas, [confirm, { ...compare, text: "Compare three" }, book]);
  await change(noor, [compare, book]);

  expect(await texts()).toEqual(["Compare three", "Ask Hana", "Book the aisle"]);
  await change(office, steps);
  expect(await history()).toEqual([
    "Noor: Removed step 1",
    "Ana: Changed step 2, Reordered the steps",
    "Hana: Added step 2, Changed step 3",
    "Hana: Wrote it",
  ]);
});

test("a step that both changed, or that one changed and one removed, is a conflict", async () => {
  const { my, anas, steps, change, texts } = await givenProcedure();
  const [compare, book, confirm] = steps;
  await change(my, [{ ...book, text: "Book the aisle" }, compare]);
  const theirs = async (mine) => (await refusal(change(anas, mine))).data.theirs;

  const contested = { [`steps.texts.${book.id}`]: "Book the aisle" };
  expect(await theirs([compare, { ...book, text: "Book early" }, confirm])).toEqual(contested);
  expect(await theirs([compare, confirm])).toEqual(contested);
  expect(await theirs([compare, book, { ...confirm, text: "Confirm twice" }])).toEqual({
    [`steps.texts.${confirm.id}`]: null,
  });
  expect(await theirs([confirm, compare, book])).toEqual({ "steps.order": [book.id, compare.id] });
  expect(await texts()).toEqual(["Book the aisle", "Compare"]);

  // Ana keeps the step that Hana removed.
  const was = [compare, book, { ...confirm, text: "" }];
  await change(anas, [compare, book, { ...confirm, text: "Confirm twice" }], was);
  expect(await texts()).toEqual(["Book the aisle", "Confirm twice", "Compare"]);
});

test("an earlier version keeps its screenshots, and can be restored or erased", async () => {
  const given = await givenProcedure();
  const { id, my, anas, steps, change, upload, read, history } = given;
  const shot = await upload(anas);
  const secret = [{ ...steps[0], text: "The password is tulip", fileIds: [shot] }];
  await change(anas, secret);
  await change(anas, [steps[0]], secret);
  await given.goTo("2027-03-20");
  await given.sweep();

  expect(await my.procedures.getVersion({ id, number: 2 })).toMatchObject({
    steps: [{ text: "The password is tulip" }],
    files: [{ id: shot }],
  });
  expect((await my.files.get({ id: shot, form: "preview" })).type).toBe("image/webp");
  await my.procedures.restoreVersion({ id, number: 2 });
  expect((await read()).files).toMatchObject([{ id: shot }]);
  await my.procedures.restoreVersion({ id, number: 1 });

  for (const side of [anas, (await given.addColleague()).api.my]) {
    await expect(side.procedures.eraseHistory({ id })).rejects.toThrow(
      "Only the client or an admin",
    );
    await expect(side.procedures.delete({ id })).rejects.toThrow("Only the client or an admin");
  }
  await my.procedures.eraseHistory({ id });
  expect(await history()).toEqual(["Hana: Erased the earlier versions"]);
  await expect(my.files.get({ id: shot })).rejects.toThrow("File not found");
  const exported = await given.owner.workflows.exportClientData({ id: given.clientId });
  expect(JSON.stringify(exported)).not.toContain("tulip");
  expect(await given.texts()).toEqual(["Compare", "Book", "Confirm"]);
});

test("a screenshot must be a picture that the writer uploaded, and limits name their field", async () => {
  const { my, anas, clientId, steps, change, upload } = await givenProcedure();
  const [step] = steps;
  const problems = async (mine) => (await refusal(change(my, mine))).data.fields;
  const field = `steps.texts.${step.id}`;
  const file = new File(["<svg/>"], "shot.png");
  const { id: notPicture } = await my.files.upload({ threadId: clientId, file });

  expect(await problems([{ ...step, fileIds: [notPicture] }])).toEqual({
    [field]: "A screenshot must be a picture",
  });
  const onNote = await upload(anas);
  await anas.threads.post({
    threadId: (await my.tasks.add({ title: "Fly" })).id,
    fileIds: [onNote],
    isPrivate: true,
  });
  for (const others of [await upload(anas), onNote]) {
    expect((await problems([{ ...step, fileIds: [others] }]))[field]).toMatch("no longer here");
  }
  expect(await problems([{ ...step, text: "a".repeat(5001) }])).toEqual({
    [field]: "Use at most 5,000 characters",
  });
  const many = (count, text) => Array.from({ length: count }, () => stepOf(text));
  expect((await problems(many(101, "a"))).steps).toMatch("at most 100 steps");
  expect((await problems(many(11, "a".repeat(5000)))).steps).toMatch("50,000 characters in all");
});

test("a procedure drafted from a task has nothing of a private note, and its repeat links to it", async () => {
  const { my, anas, clientId, upload, goTo, sweep } = await givenProcedure();
  const task = { title: "Send the report", details: "As a PDF", repeat: "FREQ=WEEKLY" };
  const { id: threadId } = await my.tasks.add(task);
  const [shared, hidden] = [await upload(anas, "chart.png"), await upload(anas, "secret.png")];
  const said = await anas.threads.post({ threadId, text: "Export the chart", fileIds: [shared] });
  await anas.threads.post({ threadId, text: "A secret", fileIds: [hidden], isPrivate: true });
  await anas.threads.post({ threadId, moveTo: "done" });

  const draft = await anas.procedures.draftFromTask({ taskId: threadId });
  expect(draft).toMatchObject({
    ...{ title: "Send the report", intro: "As a PDF", repeat: { procedureTitle: null } },
    steps: [{ text: "Export the chart", fileIds: [shared] }],
  });
  expect(JSON.stringify(draft)).not.toMatch(/secret/);
  const add = (...steps) =>
    anas.procedures.add({
      ...procedureOf("Report", ...steps),
      clientId,
      taskId: threadId,
      linksRepeat: true,
    });
  await expect(add(stepOf("Look", [hidden]))).rejects.toThrow("no longer here");
  const { id } = await add(...draft.steps);

  await anas.threads.remove({ threadId, id: said.id });
  expect((await my.procedures.get({ id })).procedure.files).toMatchObject([{ name: "chart.png" }]);
  await goTo("2027-03-08");
  await sweep();
  const [next] = (await my.tasks.list()).open;
  const repeatOfNext = async () => (await my.tasks.get({ id: next.id })).repeat;
  expect(await repeatOfNext()).toMatchObject({ procedureId: id, procedureTitle: "Report" });
  await my.procedures.delete({ id });
  expect(await repeatOfNext()).toMatchObject({ procedureId: null });
});

test("a repeat cannot point to another client's procedure or an archived one, and a lead adds none", async () => {
  const { id, my, office, owner, addClient, bea } = await givenProcedure();
  const clientId = await addClient("Joy");
  const joys = { clientId, ...procedureOf("Joy’s way") };
  await expect(office.procedures.add(joys)).rejects.toThrow("accepted plan or an assistant");
  await owner.placements.assign({ clientId, assistantId: bea.id, hoursPerWeek: 5 });
  const { id: taskId } = await my.tasks.add({ title: "Fly", repeat: "FREQ=WEEKLY" });
  await expect(office.procedures.add({ ...joys, taskId })).rejects.toThrow("Task not found");
  const [repeat] = await my.repeats.list();
  const pointTo = (procedureId) =>
    office.repeats.edit({ id: repeat.id, changes: { procedureId }, was: {} });

  await expect(pointTo((await office.procedures.add(joys)).id)).rejects.toThrow(
    "from this handbook",
  );
  await my.procedures.setArchived({ id, isArchived: true });
  await expect(pointTo(id)).rejects.toThrow("from this handbook");
  await my.procedures.setArchived({ id, isArchived: false });
  await pointTo(id);
  expect((await my.procedures.get({ id })).repeats).toMatchObject([{ title: "Fly" }]);
});

test("a merge keeps both handbooks whole, however long the goals become", async () => {
  const { id, clientId, my, office, owner, addClient, steps, change, upload } =
    await givenProcedure();
  await change(my, [{ ...steps[0], fileIds: [await upload(my)] }]);
  const keptId = await addClient("Joy");
  const goals = ["joy ".repeat(5000).trim(), "hana ".repeat(4000).trim()];
  await office.handbook.saveGoals({ clientId: keptId, text: goals[0], basedOn: "" });
  await office.handbook.saveGoals({ clientId, text: goals[1], basedOn: "" });

  await owner.workflows.mergeClients({ keptId, mergedId: clientId, take: [] });

  const merged = await office.handbook.get({ clientId: keptId });
  const { procedure: rest } = await office.procedures.get(merged.procedures[1]);
  const kept = [merged.goals.text, rest.intro, ...rest.steps.map(({ text }) => text)];
  expect(kept.join(" ").split(/\s+/)).toEqual(goals.join(" ").split(" "));
  expect((await office.procedures.get({ id })).procedure.files).toHaveLength(1);
  expect((await office.procedures.listVersions({ id })).items).toHaveLength(2);
});

test("a stand-in is led to the handover once, on the first day, and reads only during the cover", async () => {
  const given = await givenProcedure();
  const { id, clientId, ana, cleo, goTo, sweep } = given;
  await given.cover(await given.absence(ana, "2027-03-08", "2027-03-19"), cleo);
  const { handbook, procedures } = cleo.api.workspace;
  const leads = async ({ api }) =>
    (await api.notifications.list()).items.filter(({ link }) => link?.endsWith("/handover"));

  await sweep();
  expect(await leads(cleo)).toEqual([]);
  await expect(procedures.get({ id })).rejects.toThrow("Procedure not found");

  for (const day of ["2027-03-08", "2027-03-09"]) {
    await goTo(day);
    await sweep();
    expect(await leads(cleo)).toMatchObject([{ link: `/va/clients/${clientId}/handover` }]);
  }
  expect(await leads(ana)).toEqual([]);
  expect((await handbook.get({ clientId })).isTakingOver).toBe(true);
  await goTo("2027-03-15");
  expect((await handbook.get({ clientId })).isTakingOver).toBe(false);

  await goTo("2027-03-20");
  await expect(handbook.get({ clientId })).rejects.toThrow("Client not found");
  await given.assign(given.bea, { replacesId: given.anasId });
  await sweep();
  expect(await leads(given.bea)).toMatchObject([{ title: "New client assigned" }]);
});
