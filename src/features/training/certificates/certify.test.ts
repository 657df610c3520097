import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { listFreeAssistants } from "~/features/insights/morning/capacity.server";
import { notifications } from "~/features/notifications/tables.server";
import { overwrite } from "~/testing/edits";
import { ALL_RIGHT, createTestSchool } from "~/testing/training";

const noticesOf = ({ ctx, userId }) =>
  ctx.db.select().from(notifications).where(eq(notifications.userId, userId));

test("reading every lesson without taking the quiz earns no certificate", async () => {
  const { addModule, mine } = await createTestSchool();
  await (await addModule("Travel", { certification: "Travel Planner" })).read();

  expect(await mine.getCourse()).toMatchObject({
    certificates: [],
    progress: { completed: 0, total: 1, percent: 0 },
  });
});

test("passing the required modules certifies her, dates it and tells the admins", async () => {
  const { agency, admin, addModule, mine, owner, assistantId } = await createTestSchool();
  const [travel, events] = [await addModule("Travel"), await addModule("Events")];
  await addModule("Podcasts", { isRequired: false });
  await travel.pass();
  expect((await mine.getCourse()).certificates).toEqual([]);

  agency.setNow("2027-03-04T10:00:00Z");
  await events.pass();

  expect((await mine.getCourse()).certificates).toMatchObject([
    { isCourse: true, certifiedAt: new Date("2027-03-04T10:00:00Z") },
  ]);
  expect(await owner.getProgress({ assistantId })).toEqual({ completed: 2, total: 3, percent: 66 });
  expect(await noticesOf(admin)).toMatchObject([
    { type: "va_training_complete", link: `/admin/vas/${assistantId}?tab=training` },
  ]);
});

test("the course’s certificate makes a trainee available, and a module’s does not", async () => {
  const { admin, addModule, assistantId: id } = await createTestSchool();
  const travel = await addModule("Travel", { certification: "Travel Planner" });
  const events = await addModule("Events");

  await travel.pass();
  expect(await admin.api.assistants.get({ id })).toMatchObject({ status: "training" });

  await events.pass();
  expect(await admin.api.assistants.get({ id })).toMatchObject({ status: "available" });
});

test("a granted certificate makes a trainee available, and leaves any other status", async () => {
  const { admin, owner, assistantId: id } = await createTestSchool();
  const after = { training: "available", busy: "busy", on_leave: "on_leave", inactive: "inactive" };

  for (const [status, expected] of Object.entries(after)) {
    await admin.api.assistants.setStatus({ id, status });
    await owner.grantCertificate({ assistantId: id });
    await owner.withdrawCertificate({ assistantId: id });
    expect(await admin.api.assistants.get({ id })).toMatchObject({ status: expected });
  }
});

test("her last two quizzes, passed at the same moment, certify her once", async () => {
  const { admin, addModule, mine } = await createTestSchool();
  const modules = [await addModule("Travel"), await addModule("Events")];
  for (const module of modules) await module.read();

  await Promise.all(modules.map((module) => module.submit(ALL_RIGHT)));

  expect((await mine.getCourse()).certificates).toHaveLength(1);
  expect(await noticesOf(admin)).toHaveLength(1);
});

test("when a completed module is unpublished or deleted, progress stays within 100% and certificates stand", async () => {
  const { addModule, mine, owner } = await createTestSchool();
  const travel = await addModule("Travel", { certification: "Travel Planner" });
  const events = await addModule("Events");
  await travel.pass();
  await events.pass();
  const { certificates } = await mine.getCourse();
  expect(certificates.map(({ name }) => name)).toEqual([
    "Certified Virtual Assistant",
    "Travel Planner",
  ]);

  await owner.modules.setPublished({ id: events.id, isPublished: false });
  expect(await mine.getCourse()).toMatchObject({
    certificates,
    progress: { completed: 1, total: 1, percent: 100 },
  });

  await owner.modules.delete(travel);
  expect(await mine.getCourse()).toMatchObject({
    certificates,
    progress: { completed: 0, total: 0, percent: 0 },
  });

  await owner.modules.setPublished({ id: events.id, isPublished: true });
  await owner.lessons.add({ moduleId: events.id, title: "Venues", body: "Visit first." });
  await addModule("Podcasts");
  expect(await mine.getCourse()).toMatchObject({
    certificates,
    progress: { completed: 1, total: 2, percent: 50 },
  });
});

test("dropping the one module that she had left certifies her, and the owner can see that first", async () => {
  const { agency, addModule, mine, owner } = await createTestSchool();
  const [travel, events] = [await addModule("Travel"), await addModule("Events")];
  const newcomer = await agency.addVa("Noor Haddad", "noor@example.com");
  await newcomer.api.training.mine.getCourse();
  await travel.pass();
  expect((await owner.modules.get(travel)).lastModuleOf).toEqual([]);
  expect((await owner.modules.get(events)).lastModuleOf).toEqual(["Inés Montoya"]);

  await owner.modules.delete(events);
  expect((await mine.getCourse()).certificates).toMatchObject([{ isCourse: true }]);

  await owner.modules.delete(travel);
  expect((await newcomer.api.training.mine.getCourse()).certificates).toEqual([]);
});

test("a certification attached later goes to those who passed, and renaming it gives no second one", async () => {
  const { addModule, mine, owner } = await createTestSchool();
  const { id, pass } = await addModule("Travel", { isRequired: false });
  await pass();

  for (const certification of ["Travel Planner", "Trip Planner"]) {
    await overwrite(
      owner.modules.update,
      {
        title: "Travel",
        summary: "",
        isRequired: false,
        certification,
      },
      { id },
    );
  }

  expect((await mine.getCourse()).certificates).toMatchObject([
    { name: "Travel Planner", isCourse: false },
  ]);
});

test("the owner certifies without the course and can undo that, but not an earned certificate", async () => {
  const { va, addModule, mine, owner, assistantId } = await createTestSchool();
  const travel = await addModule("Travel");

  await owner.grantCertificate({ assistantId });
  await expect(owner.grantCertificate({ assistantId })).rejects.toThrow("already certified");
  expect((await owner.getGrid()).assistants).toMatchObject([
    {
      name: "Inés Montoya",
      certifiedAt: new Date("2027-03-01T12:00:00Z"),
      modules: [{ state: "not_started" }],
    },
  ]);
  await owner.withdrawCertificate({ assistantId });
  expect((await mine.getCourse()).certificates).toEqual([]);
  expect((await noticesOf(va)).map(({ type }) => type)).toContain("certificate_withdrawn");

  await travel.pass();
  await expect(owner.withdrawCertificate({ assistantId })).rejects.toMatchObject({ status: 404 });
  expect((await mine.getCourse()).certificates).toHaveLength(1);
});

test("a certificate's PDF goes to its holder and to admins, and to no other assistant", async () => {
  const { agency, va, mine, owner, assistantId } = await createTestSchool();
  await owner.grantCertificate({ assistantId });
  const [{ id }] = (await mine.getCourse()).certificates;
  const other = await agency.addVa("Noor Haddad", "noor@example.com");

  for (const api of [va.api.training, owner]) {
    expect(await (await api.getCertificate({ id })).text()).toMatch(/^%PDF-/);
  }
  await expect(other.api.training.getCertificate({ id })).rejects.toMatchObject({ status: 404 });
});

test("the certificate of an optional module does not certify a trainee anywhere", async () => {
  const { admin, agency, assistantId, addModule } = await createTestSchool();
  const { api } = admin;
  const required = await addModule("Inbox");
  await (await addModule("Travel", { isRequired: false, certification: "Travel Planner" })).pass();
  await api.assistants.setStatus({ id: assistantId, status: "available" });
  async function standing() {
    const listed = async (certification) =>
      (await api.assistants.list({ certification })).items.length;
    return {
      isCertified: (await api.assistants.get({ id: assistantId })).isCertified,
      listed: [await listed("any"), await listed("none"), await listed("Travel Planner")],
      countsAsFree: (await listFreeAssistants(agency.ctx)).length === 1,
    };
  }

  expect(await standing()).toEqual({ isCertified: false, listed: [0, 1, 1], countsAsFree: false });
  await required.pass();
  expect(await standing()).toEqual({ isCertified: true, listed: [1, 0, 1], countsAsFree: true });
});
