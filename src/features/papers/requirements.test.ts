import { expect, test } from "vitest";
import { overwrite } from "~/testing/edits";
import { createMatchingAgency, usualBrief } from "~/testing/matching";
import { givenPapers } from "~/testing/papers";
import { listMissingPapers } from "./index.server";

const NDA = "Non-disclosure agreement";
const file = new File(["Signed"], "scan.pdf");

async function queueOf(api, prefix) {
  const { rows } = await api.insights.getQueue({ limit: 100 });
  return rows
    .filter(({ key }) => key.startsWith(prefix))
    .map(({ title, status }) => `${title}: ${status}`);
}

async function givenRequiredNda() {
  const given = await givenPapers();
  const { agency, owner, nda, ines } = given;
  await overwrite(owner.papers.templates.update, { isRequired: true }, { id: nda.id });
  const missing = async () =>
    (await listMissingPapers(agency.ctx, [ines.id])).flatMap(({ templates }) =>
      templates.map(({ title }) => title),
    );
  return { ...given, missing };
}

test("a placed assistant who lacks a required paper is in the queue until it is signed", async () => {
  const { owner, ines, hana, nda, send, missing } = await givenRequiredNda();
  expect(await queueOf(owner, "missing-papers")).toEqual([]);
  await owner.placements.assign({ clientId: hana.id, assistantId: ines.id, hoursPerWeek: 9 });
  const signature = await send({ assistantId: ines.id }, nda.id);
  expect(await missing()).toEqual([NDA]);
  expect(await queueOf(owner, "missing-papers")).toEqual([
    "Inés is missing 1 required paper: Not signed",
  ]);

  await ines.api.papers.mine.sign(signature);
  await overwrite(owner.papers.templates.update, { body: "New words." }, { id: nda.id });
  expect([await missing(), await queueOf(owner, "missing-papers")]).toEqual([[], []]);
});

test("a retired template is required of nobody", async () => {
  const { owner, nda, missing } = await givenRequiredNda();
  await owner.papers.templates.setRetired({ id: nda.id, isRetired: true });
  expect(await missing()).toEqual([]);
});

test("an upload counts through its last day, and is in the queue from 30 days before until it is replaced", async () => {
  const { agency, owner, ines, nda, send, missing } = await givenRequiredNda();
  const upload = { assistantId: ines.id, title: "NDA", file };
  await owner.papers.uploads.add({ ...upload, title: "Something else" });
  expect(await missing()).toEqual([NDA]);
  await owner.papers.uploads.add({ ...upload, templateId: nda.id, expiresOn: "2027-04-01" });
  const at = async (now) => {
    agency.setNow(now);
    return [await missing(), await queueOf(owner, "paper-expiry")];
  };

  expect(await at("2027-03-01T17:00:00Z")).toEqual([[], []]);
  expect(await at("2027-03-02T17:00:00Z")).toEqual([[], ["Renew Inés’s NDA: 30 days left"]]);
  expect(await at("2027-04-02T03:59:00Z")).toEqual([[], ["Renew Inés’s NDA: Last day"]]);
  expect(await at("2027-04-02T04:00:00Z")).toEqual([[NDA], ["Renew Inés’s NDA: Expired"]]);
  await ines.api.papers.mine.sign(await send({ assistantId: ines.id }, nda.id));
  expect(await at("2027-04-02T17:00:00Z")).toEqual([[], []]);
});

test("an upload comes back as it was sent, and one that cannot be kept says why", async () => {
  const { owner, hana, nda } = await givenPapers();
  const add = (more) =>
    owner.papers.uploads.add({ clientId: hana.id, title: "NDA", file, ...more });
  const kept = await owner.papers.uploads.getFile(
    await add({ file: new File(["<p>é"], "C:\\scans\\né.html") }),
  );
  expect([kept.name, kept.type, await kept.text()]).toEqual([
    "né.html",
    "application/octet-stream",
    "<p>é",
  ]);

  await expect(add({ file: new File([], "empty.pdf") })).rejects.toThrow("This file is empty.");
  await expect(
    add({ file: new File([new Uint8Array(10 * 1024 * 1024 + 1)], "big.pdf") }),
  ).rejects.toThrow("limit of 10 MB");
  await expect(add({ expiresOn: "2027-02-30" })).rejects.toThrow("Choose a date");
  await expect(add({ templateId: nda.id })).rejects.toThrow("is for assistants");
});

test("a tax form reaches the bookkeeper and the owner, and neither operations nor the assistant", async () => {
  const { agency, owner, ines } = await givenPapers();
  const { api: books } = await agency.addAdmin("Bo Lund", "bo@example.com", "bookkeeping");
  const { api: operations } = await agency.addAdmin("Ada Park", "ada@example.com", "operations");
  const form = { assistantId: ines.id, title: "W-8BEN", file };
  const added = await books.papers.taxForms.add({ ...form, expiresOn: "2027-03-11" });

  for (const api of [books, owner]) {
    expect(await queueOf(api, "tax-form")).toEqual(["Renew Inés’s W-8BEN: 10 days left"]);
    expect(await (await api.papers.taxForms.getFile(added)).text()).toBe("Signed");
  }
  expect(
    (await operations.insights.getQueue({ limit: 100 })).rows.filter(({ title }) =>
      title.includes("W-8"),
    ),
  ).toEqual([]);
  expect(await operations.papers.listOf({ assistantId: ines.id })).toEqual({
    papers: [],
    uploads: [],
  });
  await expect(operations.papers.uploads.getFile(added)).rejects.toMatchObject({ status: 404 });
  expect(await ines.api.papers.mine.list()).toEqual([]);

  await books.papers.taxForms.add({ ...form, title: "w-8ben", expiresOn: "2030-12-31" });
  expect(await queueOf(books, "tax-form")).toEqual([]);
});

test("a client sees “NDA signed” only on a candidate who signed one that still holds", async () => {
  const agency = await createMatchingAgency();
  const { owner } = agency;
  const [contract, nda] = await owner.papers.templates.list();
  await overwrite(owner.papers.templates.update, { isRequired: true }, { id: nda.id });
  const people = [];
  for (const name of ["Ana", "Bea", "Cy"]) people.push(await agency.addSignedInAssistant(name));
  const [ana, bea, cy] = people;
  async function send({ id: assistantId }, { id: templateId }) {
    const { sha256 } = await owner.papers.preview({ assistantId, templateId });
    return {
      ...(await owner.papers.send({ assistantId, templateId, sha256 })),
      sha256,
      agrees: true,
      name: "Me",
    };
  }
  await ana.api.papers.mine.sign(await send(ana, nda));
  await send(bea, nda);
  await bea.api.papers.mine.sign(await send(bea, contract));
  await overwrite(owner.papers.templates.update, { isNda: true }, { id: contract.id });
  await owner.papers.uploads.add({
    assistantId: cy.id,
    title: "NDA",
    file,
    templateId: nda.id,
    expiresOn: "2027-03-01",
  });

  const clientId = await agency.addClient("Hana");
  await owner.matching.openSearch({ clientId, ...usualBrief });
  await agency.shortlist(
    clientId,
    people.map(({ id }) => id),
  );
  const shown = async () =>
    (await agency.asClient(clientId).matching.my.get()).candidates.map((one) => one.hasSignedNda);

  expect(await shown()).toEqual([true, false, true]);
  expect(await queueOf(owner, "missing-papers")).toEqual([
    "Bea is missing 1 required paper: Not signed",
  ]);
  await agency.goTo("2027-03-02");
  expect(await shown()).toEqual([true, false, false]);
});
