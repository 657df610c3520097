import { createHash } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { deliverMailJob } from "~/features/notifications/jobs.server";
import { parseConfig } from "~/platform/config.server";
import { overwrite } from "~/testing/edits";
import { givenPapers } from "~/testing/papers";
import { readPdf } from "~/testing/pdf";
import { startSmtpServer } from "~/testing/smtp";
import { mailCopies } from "./mail-copies.server";
import { remindSigners } from "./remind-signers.server";

const subjectsOf = (mails) => mails.map(({ subject }) => subject);

test("a trainee signs, and both sides get one PDF with the text, the name, the time and the hash", async () => {
  const { agency, owner, ines, nda, send } = await givenPapers();
  const smtp = await startSmtpServer();
  onTestFinished(() => smtp.close());
  const ctx = {
    ...agency.ctx,
    config: parseConfig({ APP_SECRET: agency.ctx.secret, SMTP_URL: smtp.url }),
  };
  const signature = await send({ assistantId: ines.id }, nda.id, "Inés 李 Montoya");
  const { text } = await ines.api.papers.mine.get(signature);
  expect(signature.sha256).toBe(createHash("sha256").update(text).digest("hex"));
  await deliverMailJob.run(ctx);

  await ines.api.papers.mine.sign(signature);
  await mailCopies(ctx);
  await mailCopies(ctx);
  await deliverMailJob.run(ctx);

  const [toInes, toOwner] = [
    smtp.receivedBy("ines@example.com"),
    smtp.receivedBy("maren@example.com"),
  ];
  expect(subjectsOf(toInes)).toEqual([
    "Please sign: Non-disclosure agreement",
    "Your signed copy: Non-disclosure agreement",
  ]);
  expect(subjectsOf(toOwner)).toEqual(["Inés signed: Non-disclosure agreement"]);
  const copies = [
    ...[toInes[1], toOwner[0]].map(({ attachments }) => new Blob([attachments[0].content])),
    await ines.api.papers.mine.getPdf(signature),
    await owner.papers.getPdf(signature),
  ];
  for (const copy of copies) {
    const pdf = await readPdf(copy, 64);
    const wanted = [
      text.split("\n")[0],
      text.split("\n").at(-1),
      signature.name,
      signature.sha256,
      "2027-03-01T12:00:00.000Z",
    ];
    expect(wanted.filter((part) => !pdf.holds(part))).toEqual([]);
    expect(pdf.faults).toEqual([]);
  }
}, 60_000);

test("the longest text that a template can have makes a whole PDF", async () => {
  const { owner, hana, send } = await givenPapers();
  const body = `${"A long clause without a break. ".repeat(950)}\n\t${"x".repeat(400)}\n    Subclause\nThe end`;
  const { id } = await owner.papers.templates.create({ signerKind: "client", title: "Long", body });
  const signature = await send({ clientId: hana.id }, id);
  await hana.api.papers.my.sign(signature);

  const pdf = await readPdf(await hana.api.papers.my.getPdf(signature), 64);
  expect(pdf.words.filter((word) => word === "clause")).toHaveLength(950);
  expect([pdf.holds("The end"), pdf.faults]).toEqual([true, []]);
  expect([pdf.leftOf("The end"), pdf.leftOf("Subclause")]).toEqual([64, 76]);
}, 60_000);

test("a PDF says when it cannot print a character, and still holds the exact name", async () => {
  const { hana, joy, release, send } = await givenPapers();
  async function signedAs({ id: clientId, api }, name) {
    const signature = await send({ clientId }, release.id, name);
    await api.papers.my.sign(signature);
    return readPdf(await api.papers.my.getPdf(signature), 64);
  }

  const bengali = await signedAs(hana, "হানা");
  expect(bengali.holds("U+09B9 U+09BE U+09A8 U+09BE")).toBe(true);
  expect([bengali.holds("cannot print"), bengali.faults]).toEqual([true, []]);
  expect((await signedAs(joy, "Джой")).text).not.toMatch(/cannot print|Unicode/);
}, 60_000);

test("a signature needs consent, a name, and the hash of the text that was sent", async () => {
  const { hana, release, send } = await givenPapers();
  const signature = await send({ clientId: hana.id }, release.id);
  const sign = (changes) => hana.api.papers.my.sign({ ...signature, ...changes });

  await expect(sign({ agrees: false })).rejects.toThrow("Check the box");
  await expect(sign({ name: " . " })).rejects.toThrow("Type your full name");
  await expect(sign({ sha256: "0".repeat(64) })).rejects.toThrow("not the text that was sent");
  expect(await hana.api.papers.my.list()).toMatchObject([{ state: "waiting" }]);
});

test("nobody else can read, sign or download a paper", async () => {
  const { hana, joy, ines, release, send } = await givenPapers();
  const signature = await send({ clientId: hana.id }, release.id);
  await hana.api.papers.my.sign(signature);

  for (const other of [joy.api.papers.my, ines.api.papers.mine]) {
    expect(await other.list()).toEqual([]);
    for (const call of [other.get, other.getPdf, other.sign]) {
      await expect(call(signature)).rejects.toMatchObject({ status: 404 });
    }
  }
});

test("signing twice keeps the first signature, and a signed paper cannot be withdrawn or sent again", async () => {
  const { agency, owner, hana, release, send } = await givenPapers();
  const signature = await send({ clientId: hana.id }, release.id, "Hana Weiss");
  const { sign, get } = hana.api.papers.my;
  await Promise.all([sign(signature), sign(signature)]);
  agency.advance(60_000);
  await sign(signature);

  await expect(sign({ ...signature, name: "H. W." })).rejects.toThrow(
    "already signed this paper, as Hana Weiss",
  );
  await expect(owner.papers.withdraw(signature)).rejects.toThrow("cannot be withdrawn");
  await expect(send({ clientId: hana.id }, release.id)).rejects.toThrow(
    "already signed this exact text",
  );
  expect(await get(signature)).toMatchObject({
    signedName: "Hana Weiss",
    signedAt: new Date("2027-03-01T12:00:00Z"),
  });
});

test("a withdrawn paper can be neither read nor signed, and the signer is told once", async () => {
  const { owner, hana, release, send, mailsTo } = await givenPapers();
  const signature = await send({ clientId: hana.id }, release.id);
  await owner.papers.withdraw(signature);
  await owner.papers.withdraw(signature);

  await expect(hana.api.papers.my.sign(signature)).rejects.toThrow("was withdrawn");
  expect(await hana.api.papers.my.get(signature)).toMatchObject({ state: "withdrawn", text: "" });
  expect(subjectsOf(await mailsTo(hana.email))).toEqual([
    "Please sign: Photo release",
    "Withdrawn: Photo release",
  ]);
});

test("the same text is sent once, and a new text replaces the one that is waiting", async () => {
  const { owner, hana, release, send, mailsTo } = await givenPapers();
  const signer = { clientId: hana.id };
  const [first, again] = await Promise.all([send(signer, release.id), send(signer, release.id)]);
  expect(again.id).toBe(first.id);
  expect(await mailsTo(hana.email)).toHaveLength(1);

  await overwrite(owner.papers.templates.update, { body: "Two photos." }, release);
  const second = await send(signer, release.id);
  expect(await hana.api.papers.my.list()).toMatchObject([{ id: second.id, state: "waiting" }]);
  await expect(hana.api.papers.my.sign(first)).rejects.toThrow("was withdrawn");
});

test("a text that changed after the preview is not sent", async () => {
  const { owner, hana, release, previewed } = await givenPapers();
  const sending = await previewed({ clientId: hana.id }, release.id);
  await overwrite(owner.papers.templates.update, { body: "Every photo." }, release);

  await expect(owner.papers.send(sending)).rejects.toThrow("has changed since you previewed it");
});

test("a paper goes only to someone of its kind who can be reached", async () => {
  const { owner, ines, hana, nda, release, send } = await givenPapers();
  const { id } = await owner.clients.add({ firstName: "Una", lastName: "Berg" });
  await owner.assistants.setStatus({ id: ines.id, status: "inactive" });

  await expect(send({ clientId: hana.id }, nda.id)).rejects.toThrow("is for assistants");
  await expect(send({ clientId: id }, release.id)).rejects.toThrow("Una Berg has no email address");
  await expect(send({ assistantId: ines.id }, nda.id)).rejects.toThrow("Inés is inactive");
});

test("editing or retiring a template changes no paper that was sent", async () => {
  const { owner, hana, joy, release, send } = await givenPapers();
  const signature = await send({ clientId: hana.id }, release.id);
  await overwrite(owner.papers.templates.update, { title: "Other", body: "Other." }, release);
  await owner.papers.templates.setRetired({ ...release, isRetired: true });

  await hana.api.papers.my.sign(signature);
  expect(await owner.papers.get(signature)).toMatchObject({
    title: "Photo release",
    text: "Hana Weiss lets Alongside use one photo.",
  });
  await expect(send({ clientId: joy.id }, release.id)).rejects.toThrow("is retired");
});

test.for([
  "text = 'x', sha256 = encode(sha256('x'), 'hex')",
  "title = 'x'",
  "signed_name = 'x'",
  "signed_at = null, signed_name = null",
])("the database refuses to change a signed paper: %s", async (change) => {
  const { agency, hana, release, send } = await givenPapers();
  await hana.api.papers.my.sign(await send({ clientId: hana.id }, release.id));

  await expect(agency.database.executeSql(`update papers set ${change}`)).rejects.toThrow(
    "never change",
  );
});

test("an unsigned paper is chased three times, and stays in the queue until it is signed", async () => {
  const { agency, owner, ines, nda, send, mailsTo } = await givenPapers();
  const signature = await send({ assistantId: ines.id }, nda.id);
  const queued = async () =>
    (await owner.insights.getQueue({ limit: 50 })).rows.filter(({ key }) =>
      key.startsWith("paper:"),
    );
  for (let day = 1; day <= 31; day++) {
    agency.setNow(`2027-03-${String(day).padStart(2, "0")}T17:00:00Z`);
    await remindSigners(agency.ctx);
    await remindSigners(agency.ctx);
  }

  const reminders = (await mailsTo("ines@example.com")).filter(({ subject }) =>
    subject.startsWith("Reminder"),
  );
  expect(reminders.map(({ createdAt }) => createdAt.getUTCDate())).toEqual([4, 8, 15]);
  expect(await queued()).toMatchObject([
    { title: "Get Inés’s signature", status: "Waiting 30 days" },
  ]);
  await ines.api.papers.mine.sign(signature);
  expect(await queued()).toEqual([]);
});

test("missed reminders go out as one, and none goes to someone who signed", async () => {
  const { agency, hana, joy, release, send, mailsTo } = await givenPapers();
  await send({ clientId: hana.id }, release.id);
  await joy.api.papers.my.sign(await send({ clientId: joy.id }, release.id));
  agency.setNow("2027-04-01T17:00:00Z");
  await remindSigners(agency.ctx);
  await remindSigners(agency.ctx);

  expect([(await mailsTo(hana.email)).length, (await mailsTo(joy.email)).length]).toEqual([2, 1]);
});

test("an assistant who cannot sign in yet is not reminded, and the owner is told why", async () => {
  const { agency, owner, nda, send, mailsTo } = await givenPapers();
  const { assistantId } = await owner.assistants.invite({ name: "Bea", email: "bea@example.com" });
  const preview = await owner.papers.preview({ assistantId, templateId: nda.id });
  expect(preview).toMatchObject({ problem: null, canSignIn: false });
  await send({ assistantId }, nda.id);
  agency.setNow("2027-03-20T17:00:00Z");
  await remindSigners(agency.ctx);

  expect(subjectsOf(await mailsTo("bea@example.com")).join()).not.toContain("Reminder");
  expect((await owner.insights.getQueue({ limit: 50 })).rows).toContainEqual(
    expect.objectContaining({ detail: expect.stringContaining("Has not accepted an invitation") }),
  );
});

test.each([
  { signer: "hana", asked: "joy" },
  { signer: "joy", asked: "hana" },
])("after a merge, nobody is asked for what $signer has signed", async ({ signer, asked }) => {
  const given = await givenPapers();
  const { owner, hana, joy, release, send } = given;
  await send({ clientId: given[asked].id }, release.id);
  await given[signer].api.papers.my.sign(await send({ clientId: given[signer].id }, release.id));

  await owner.workflows.mergeClients({ keptId: hana.id, mergedId: joy.id });
  expect(await hana.api.papers.my.list()).toMatchObject([{ state: "signed" }]);
});

test("a merge keeps signed papers and one request, an export holds them, and an erasure removes them", async () => {
  const { agency, owner, hana, joy, release, send } = await givenPapers();
  const signed = await send({ clientId: joy.id }, release.id);
  await joy.api.papers.my.sign(signed);
  agency.setNow("2027-03-02T12:00:00Z");
  await overwrite(owner.papers.templates.update, { body: "Two photos." }, release);
  await send({ clientId: joy.id }, release.id);
  const waiting = await send({ clientId: hana.id }, release.id);
  await owner.papers.uploads.add({
    clientId: joy.id,
    title: "Old NDA",
    file: new File(["x"], "nda.pdf"),
  });

  await owner.workflows.mergeClients({ keptId: hana.id, mergedId: joy.id });
  const states = Object.fromEntries(
    (await hana.api.papers.my.list()).map(({ id, state }) => [id, state]),
  );
  expect(states).toEqual({ [signed.id]: "signed", [waiting.id]: "waiting" });

  const { records } = await owner.workflows.exportClientData({ id: hana.id });
  expect(records.papers).toContainEqual(
    expect.objectContaining({
      text: "Joy Weiss lets Alongside use one photo.",
      sha256: signed.sha256,
    }),
  );
  expect(records.paper_uploads).toMatchObject([{ title: "Old NDA" }]);

  await mailCopies(agency.ctx);
  await owner.workflows.eraseClient({ id: hana.id });
  const { rows } = await agency.database.executeSql(
    "select title from papers union all select title from paper_uploads union all select subject from outbox where subject like '%Photo release'",
  );
  expect(rows).toEqual([]);
}, 60_000);
