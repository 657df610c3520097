import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { createRouterClient } from "@orpc/server";
import { expect, onTestFinished, test, vi } from "vitest";
import { applications, assistantPhotos } from "~/features/assistants/tables.server";
import { siteImages } from "~/features/site/tables.server";
import { lessonAttachments } from "~/features/training/tables.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { storeFile, sweepFiles } from "~/platform/files/store.server";
import { filePieces, files, PIECE_BYTES } from "~/platform/files/tables.server";
import { HOUR_MS } from "~/platform/time/durations";
import { createTestAgency } from "~/testing/agency";
import { emptyMachine, scratchFolder } from "~/testing/backups";
import { createTestSchool } from "~/testing/training";
import { router } from "./router.server";

/** No two pieces of it are alike. */
const counted = (length) => Uint8Array.from({ length }, (_, index) => index % 251);
const cvOf = (length) => new File(["%PDF-1.4", counted(length), "%%EOF"], "résumé.pdf");
const md5 = async (file) =>
  createHash("md5")
    .update(Buffer.from(await file.arrayBuffer()))
    .digest("hex");
const application = {
  ...{ name: "Bea Cruz", email: "bea@example.com", bio: "Operations", skills: ["Operations"] },
  ...{ timeZone: "America/Chicago", region: "us", hoursPerWeek: 20, hourlyRate: "22" },
};

test("a file comes back over HTTP as it was sent, however it falls into pieces", async () => {
  const { admin, addModule, owner } = await createTestSchool();
  const { training } = (await admin.signIn()).rpc;
  const { lessonId, id: moduleId } = await addModule("Travel");
  const sizes = [1, PIECE_BYTES - 1, PIECE_BYTES, PIECE_BYTES + 1, 3 * PIECE_BYTES];

  await Promise.all(
    sizes.map(async (size) => {
      const file = new File([counted(size)], `Zoë’s ${size}.bin`);
      const received = await training.getAttachment(
        await training.lessons.attach({ lessonId, file }),
      );
      expect([received.name, await md5(received)]).toEqual([file.name, await md5(file)]);
    }),
  );
  const { lessons } = await owner.modules.get({ id: moduleId });
  expect(lessons[0].attachments.map((one) => one.sizeBytes).sort((a, b) => a - b)).toEqual(sizes);
});

test("an attachment keeps the quotes in its name, and one without a name is given one", async () => {
  const { admin, addModule, owner } = await createTestSchool();
  const { training } = (await admin.signIn()).rpc;
  const { lessonId, id } = await addModule("Travel");

  for (const name of ['The "100%" plan.txt', ""]) {
    await training.lessons.attach({ lessonId, file: new File(["Plan"], name) });
  }

  const [{ attachments }] = (await owner.modules.get({ id })).lessons;
  expect(attachments.map(({ fileName }) => fileName).sort()).toEqual([
    'The "100%" plan.txt',
    "attachment",
  ]);
});

test("an upload that is refused, repeated or cut short leaves nothing behind", async () => {
  const { agency, admin } = await createTestSchool();
  const temporary = scratchFolder();
  vi.stubEnv("TMPDIR", temporary);
  onTestFinished(() => vi.unstubAllEnvs());
  const { rpc, fetch } = await admin.signIn();
  const cv = cvOf(PIECE_BYTES);

  await expect(
    rpc.training.lessons.attach({ lessonId: crypto.randomUUID(), file: cv }),
  ).rejects.toThrow("not found");
  const cutShort = await fetch("/rpc/assistants/applications/submit", {
    method: "POST",
    headers: { "content-type": "multipart/form-data; boundary=edge" },
    body: `--edge\r\ncontent-disposition: form-data; name="0"; filename="cv.pdf"\r\n\r\n%PDF-`,
  });
  expect([cutShort.status, await cutShort.text()]).toEqual([400, expect.stringContaining("whole")]);
  expect(await agency.ctx.db.$count(files)).toBe(0);

  const send = () =>
    rpc.assistants.applications.submit({ ...application, cv }, { context: { key: "once" } });
  await Promise.all([send(), send()]);
  expect(await agency.ctx.db.$count(filePieces)).toBe(2);
  expect(readdirSync(temporary)).toEqual([]);
});

test("the sweep drops a deleted record's file, but not one in use or one still arriving", async () => {
  const { ctx, api, addAdmin, advance } = await createTestAgency();
  const owner = (await addAdmin()).api.assistants.applications;
  await api.assistants.applications.submit({ ...application, cv: cvOf(10) });
  const [deleted] = (await owner.list({})).items;
  await owner.delete(deleted);
  await api.assistants.applications.submit({ ...application, cv: cvOf(20) });
  advance(HOUR_MS + 1);

  await storeFile(ctx, new Blob([counted(30)]), async () => {
    await sweepFiles(ctx);
    const sizes = (await ctx.db.select().from(files)).map((file) => file.sizeBytes);
    expect(sizes.sort()).toEqual([30, cvOf(20).size]);
  });
  expect(await md5(await owner.getCv((await owner.list({})).items[0]))).toBe(await md5(cvOf(20)));
  await expect(inTransaction(ctx, (ctx) => storeFile(ctx, cvOf(PIECE_BYTES)))).rejects.toThrow(
    "cannot be part of a transaction",
  );
});

test("as the disk fills the owner is warned, and uploads stop while other writes go on", async () => {
  const agency = await createTestAgency();
  const { insights } = (await agency.addAdmin()).api;
  const operations = await agency.addAdmin("Omar Reyes", "omar@example.com", "operations");
  const warnings = async (api = insights) =>
    (await api.getQueue({ limit: 50 })).rows.filter(({ key }) => key.startsWith("disk:"));
  const apply = (api) => api.assistants.applications.submit({ ...application, cv: cvOf(10) });
  expect(await warnings()).toEqual([]);

  agency.setFreeMegabytes(1536);
  expect(await warnings()).toMatchObject([{ status: "1.5 GB free", isLate: false }]);
  expect(await warnings(operations.api.insights)).toEqual([]);
  await apply(agency.visitor().rpc);
  await insights.snooze({ key: "disk:low", days: 7 });

  agency.setFreeMegabytes(499);
  expect(await warnings()).toMatchObject([{ status: "499 MB free", isLate: true }]);
  const lead = { firstName: "Nora", lastName: "Quill", email: "nora@example.com", timeZone: "UTC" };
  expect((await agency.visitor().json("POST", "/api/v1/bookings", lead)).status).toBe(201);
  agency.advance(49 * HOUR_MS);
  expect((await insights.getQueue({ limit: 2 })).rows.map(({ key }) => key)).toEqual([
    "disk:no-uploads",
    expect.stringContaining("reply:"),
  ]);
  const outcomes = await Promise.all(
    [agency.visitor().rpc, agency.api].map((api) => apply(api).catch(({ code }) => code)),
  );
  // A PostgreSQL server keeps uploads on another disk.
  const outcome = agency.ctx.config.databaseUrl ? undefined : "STORAGE_FULL";
  expect(outcomes).toEqual([outcome, outcome]);
});

test("the files in a backup that the last release made come through whole", async () => {
  const machine = await emptyMachine();
  await machine.restore(
    new URL("../testing/released/8884c35-files.backup", import.meta.url).pathname,
  );
  const { db } = machine;
  const actor = { permissions: ["office", "assistants"] };
  const api = createRouterClient(router, { context: { ...machine, actor } });

  const [applied] = await db.select().from(applications);
  expect(await md5(await api.assistants.applications.getCv(applied))).toBe(
    await md5(cvOf(300_000)),
  );
  const attached = await db.select().from(lessonAttachments).orderBy(lessonAttachments.fileName);
  expect(
    await Promise.all(attached.map((one) => api.training.getAttachment(one).then(md5))),
  ).toEqual([await md5(new Blob([counted(262_144)])), await md5(new Blob([counted(600_000)]))]);
  // These are the sums of the pictures as that release held them.
  const [photo] = await db.select().from(assistantPhotos);
  expect(await md5(await api.assistants.getPhoto(photo))).toBe("35f266622f8658d4c300e2a5e7203f1f");
  const [{ id }] = await db.select().from(siteImages);
  expect(await md5(await api.site.getImage({ id, size: "small" }))).toBe(
    "d4bf1ad8e1ae6e99642fbf85d6e84e75",
  );
  expect(await md5(await api.site.getImage({ id, size: "large" }))).toBe(
    "4e8ba07b31b5ce689a37153d314e12f0",
  );
  expect(await db.$count(filePieces)).toBe(2 + 1 + 3 + 1 + 2);
});
