import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { solveChallenge } from "altcha-lib";
import { deriveKey } from "altcha-lib/algorithms/pbkdf2";
import { like } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { billingJobs } from "~/features/billing/jobs.server";
import { auditEntries, restores } from "~/platform/tables.server";
import { DAY_MS, HOUR_MS } from "~/platform/time/durations";
import { jobs } from "~/server/jobs.server";
import { createTestAgency } from "~/testing/agency";
import { scratchFolder } from "~/testing/backups";
import { createMailingAgency } from "~/testing/booking";
import { givenRecoveryKey } from "~/testing/recovery-key";
import { startSmtpServer } from "~/testing/smtp";
import { readBackup } from "./file/read.server";
import { nightlyBackup } from "./nightly.server";

async function setUp(env = {}) {
  const agency = await createTestAgency({ env: { DATA_DIR: scratchFolder(), ...env } });
  const { api } = await agency.addAdmin();
  return { ...agency, owner: api, folder: join(agency.ctx.config.dataDir, "backups") };
}

test("one backup is made each night after 3 AM in the agency's zone, and 14 are kept", async () => {
  const { ctx, owner, folder, setNow } = await setUp();
  setNow("2027-03-02T07:59:00Z");
  await nightlyBackup.run(ctx);
  expect(await owner.backups.list()).toMatchObject({ kept: [], lastMadeAt: null });

  mkdirSync(folder);
  const others = ["alongside-2027-01-01T080000Z-before-upgrade.backup", "mine.backup"];
  const older = Array.from(
    { length: 14 },
    (_, n) => `alongside-2027-02-${n + 10}T080700Z-nightly.backup`,
  );
  for (const name of [...others, ...older, `${older[0]}.abc.partial`])
    writeFileSync(join(folder, name), "");
  setNow("2027-03-02T08:07:00Z");
  await Promise.all([nightlyBackup.run(ctx), nightlyBackup.run(ctx)]);
  setNow("2027-03-02T20:07:00Z");
  await nightlyBackup.run(ctx);

  const tonight = "alongside-2027-03-02T080700Z-nightly.backup";
  expect(readdirSync(folder).sort()).toEqual([others[0], ...older.slice(1), tonight, others[1]]);
  expect((await readBackup({ path: join(folder, tonight) })).madeAt).toBe(
    "2027-03-02T08:07:00.000Z",
  );
  expect((await owner.backups.list()).lastMadeAt).toEqual(new Date("2027-03-02T08:07:00Z"));
});

test("a nightly backup that fails rings the bell once, and is made an hour after the cause is gone", async () => {
  const { ctx, owner, folder, advance } = await setUp({ LOG_LEVEL: "silent" });
  writeFileSync(folder, "a file where the folder should be");
  for (const wait of [DAY_MS, HOUR_MS]) {
    advance(wait);
    await nightlyBackup.run(ctx);
  }
  expect((await owner.notifications.list()).items).toMatchObject([
    { title: "Last night’s backup failed" },
  ]);
  expect((await owner.backups.list()).nightlyProblem).toContain(folder);
  expect(JSON.stringify(await owner.insights.getQueue({ limit: 50 }))).toContain(
    "Check your nightly backup",
  );

  rmSync(folder);
  advance(HOUR_MS);
  await nightlyBackup.run(ctx);
  expect(await owner.backups.list()).toMatchObject({
    nightlyProblem: null,
    kept: [{ kind: "nightly" }],
  });
});

test("a download is audited, counts only when it is whole, and reaches no other file", async () => {
  const { ctx, owner } = await setUp({ LOG_LEVEL: "silent" });
  const { secretKey, recipient } = await givenRecoveryKey(owner);
  const abandoned = (await owner.backups.download({ name: "now" })).pieces;
  await abandoned.next();
  await abandoned.return();
  expect((await owner.backups.list()).lastDownloadedAt).toBeNull();

  const { name, pieces } = await owner.backups.download({ name: "now" });
  const path = join(ctx.config.dataDir, name);
  writeFileSync(path, await buffer(pieces));

  expect(name).toBe(`alongside-2027-03-01T120000Z-download-key-${recipient.slice(-8)}.backup.age`);
  expect((await readBackup({ path, keys: [secretKey] })).secret).toBe(ctx.secret);
  expect((await owner.backups.list()).lastDownloadedAt).toEqual(new Date("2027-03-01T12:00:00Z"));
  expect(await ctx.db.$count(auditEntries, like(auditEntries.action, "backup.downloaded"))).toBe(2);
  await expect(owner.backups.download({ name: `../${name}` })).rejects.toMatchObject({
    status: 404,
  });
});

test.each([
  [false, ["new@example.com"]],
  [true, ["old@example.com", "new@example.com"]],
])(
  "after a restore mail and billing wait for the owner (older mail sent: %s)",
  async (sendsOldMail, expected) => {
    const smtp = await startSmtpServer();
    onTestFinished(smtp.close);
    const { ctx, owner, visitor, advance } = await setUp({ SMTP_URL: smtp.url });
    const ask = (email) =>
      visitor().json("POST", "/api/v1/bookings", {
        firstName: "N",
        lastName: "Q",
        email,
        timeZone: "UTC",
      });
    const run = (name, given = ctx) => jobs.find((job) => job.name === name).run(given);
    const founders = () =>
      smtp.received.flatMap((mail) => mail.recipients).filter((to) => !to.startsWith("maren"));
    await ask("old@example.com");
    await ctx.db
      .insert(restores)
      .values({ backupMadeAt: ctx.clock.now(), restoredAt: ctx.clock.now() });
    advance(1000);
    await ask("new@example.com");

    await run("deliver-mail");
    // A billing job that began its sweep would ask the time, and fail.
    for (const { name } of billingJobs) await run(name, { ...ctx, clock: null });
    expect(smtp.received).toEqual([]);
    expect((await owner.backups.getPause()).backupMadeAt).toEqual(new Date("2027-03-01T12:00:00Z"));

    await owner.backups.resume({ sendsOldMail });
    await run("deliver-mail");
    expect(founders()).toEqual(expected);
    expect(await owner.backups.getPause()).toBeNull();
  },
);

test("while mail is paused, a way in that is asked for goes out, and one from the backup does not", async () => {
  const { ctx, api, admin, advance, deliver, smtp } = await createMailingAgency();
  const askForAccess = async (name) => {
    const challenge = await api.accounts.recovery.getChallenge();
    const solution = await solveChallenge({ challenge, deriveKey, counterStart: 200 });
    const captcha = { challenge, solution };
    await api.accounts.recovery.request({ email: "maren@example.com", captcha });
    await admin.api.assistants.invite({ name, email: `${name}.va@example.com` });
    await admin.api.team.inviteAdmin({ name, email: `${name}@example.com`, accessLevel: "full" });
  };
  await askForAccess("old");
  const backupMadeAt = ctx.clock.now();
  advance(1000);
  await ctx.db.insert(restores).values({ backupMadeAt, restoredAt: ctx.clock.now() });
  await askForAccess("new");

  await deliver();

  expect(smtp.received.flatMap((mail) => mail.recipients)).toEqual([
    "maren@example.com",
    "new.va@example.com",
    "new@example.com",
  ]);
  expect((await admin.api.backups.getPause()).oldMail).toBe(3);
});
