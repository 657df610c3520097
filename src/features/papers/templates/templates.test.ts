import { expect, test } from "vitest";
import { ensureStartingRows } from "~/server/installation.server";
import { editing, overwrite } from "~/testing/edits";
import { givenPapers } from "~/testing/papers";

test("the starters are added once, marked for review until the owner says so, and required of nobody", async () => {
  const { agency, owner, nda, ines } = await givenPapers();
  const { templates } = owner.papers;
  await overwrite(templates.update, { title: "Our NDA" }, { id: nda.id });
  await templates.setRetired({ id: nda.id, isRetired: true });
  await ensureStartingRows(agency.ctx);

  const all = await templates.list();
  expect(all.map((one) => [one.title, one.needsReview, one.isRequired])).toEqual([
    ["Contractor agreement", true, false],
    ["Photo release", false, false],
    ["Our NDA", true, false],
  ]);
  const { id } = all[0];
  await templates.markReviewed({ id });
  const preview = await owner.papers.preview({ assistantId: ines.id, templateId: id });
  expect(preview).toMatchObject({ needsReview: false, problem: null });
  expect(preview.text).toContain("between Alongside (“the Agency”) and Inés, ines@example.com");
});

test.for([
  ["Dear {nmae}", "{nmae} is not a merge field"],
  ["Dear {{name}} and { name }", "{{name}} and { name } are not merge fields"],
  ["Dear {name, hello", "{name is not a merge field"],
  ["Of {business}", "{business} is not a merge field for assistants"],
  ["{constructor}", "{constructor} is not a merge field"],
  [" ", "Enter the text"],
  ["x".repeat(30_001), "Use at most 30,000 characters"],
])("a template with a fault is refused, and the fault is named: %#", async ([body, problem]) => {
  const { owner, nda } = await givenPapers();
  const { create, update } = owner.papers.templates;
  const refusal = { data: { fields: { body: expect.stringContaining(problem) } } };

  await expect(create({ signerKind: "assistant", title: "Loan", body })).rejects.toMatchObject(
    refusal,
  );
  await expect(update({ id: nda.id, ...editing(nda, { body }) })).rejects.toMatchObject(refusal);
});

test("two edits of different fields both stand, and two templates in use cannot share a title", async () => {
  const { owner, nda } = await givenPapers();
  const { update, list } = owner.papers.templates;
  await update({ id: nda.id, ...editing(nda, { title: "NDA" }) });
  await update({ id: nda.id, ...editing(nda, { isRequired: true }) });

  expect((await list()).find(({ id }) => id === nda.id)).toMatchObject({
    title: "NDA",
    isRequired: true,
  });
  await expect(
    overwrite(update, { title: "contractor agreement" }, { id: nda.id }),
  ).rejects.toThrow("Another template has this title");
});

test("a missing value is named, and the paper is not sent", async () => {
  const { owner, hana, previewed } = await givenPapers();
  const body = "{name} of {business} may write to {agency_email}.";
  const { id } = await owner.papers.templates.create({
    signerKind: "client",
    title: "Terms",
    body,
  });

  await expect(owner.papers.send(await previewed({ clientId: hana.id }, id))).rejects.toThrow(
    "There is no value for {business} (the client’s business name).",
  );
  expect(await hana.api.papers.my.list()).toEqual([]);
});

test("a merged value stays the text that it is", async () => {
  const { owner, release } = await givenPapers();
  const names = { firstName: "{agency} $& <b>", lastName: "**[x](y)**" };
  const { id } = await owner.clients.add({ ...names, email: "odd@example.com" });

  const { text } = await owner.papers.preview({ clientId: id, templateId: release.id });
  expect(text).toBe("{agency} $& <b> **[x](y)** lets Alongside use one photo.");
});
