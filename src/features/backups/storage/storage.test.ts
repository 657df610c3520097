import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { restores } from "~/platform/tables.server";
import { DAY_MS, HOUR_MS } from "~/platform/time/durations";
import { checkAgency } from "~/server/doctor/services.server";
import { jobs } from "~/server/jobs.server";
import { createTestAgency } from "~/testing/agency";
import { everythingIn, scratchFolder } from "~/testing/backups";
import { givenRecoveryKey } from "~/testing/recovery-key";
import { startStorage } from "~/testing/storage";
import { readBackup } from "../file/read.server";
import { COPY_JOB } from "../model";
import { backupCopies } from "../tables.server";
import { openBucket } from "./bucket.server";

const DENIED = [403, "<Error><Code>AccessDenied</Code></Error>"];

async function setUp(envFor = () => ({ ALLOW_PRIVATE_STORAGE: "true" })) {
  const storage = await startStorage();
  onTestFinished(storage.close);
  const agency = await createTestAgency({ env: { LOG_LEVEL: "silent", ...envFor(storage.form) } });
  const { api: owner } = await agency.addAdmin();
  return {
    ...agency,
    owner,
    storage,
    runJob: (stopping) => jobs.find(({ name }) => name === COPY_JOB).run(agency.ctx, stopping),
    status: async () => (await owner.backups.list()).storage,
    queued: async () => JSON.stringify(await owner.insights.getQueue({ limit: 50 })),
    async doctor() {
      for await (const finding of checkAgency(agency.ctx)) {
        if (finding.subject === "Storage") return finding;
      }
    },
  };
}

async function connected() {
  const scene = await setUp();
  const { secretKey } = await givenRecoveryKey(scene.owner);
  await scene.owner.backups.connectStorage(scene.storage.form);
  scene.storage.requests.length = 0;
  function open(bytes) {
    const path = join(scratchFolder(), "copy");
    writeFileSync(path, bytes);
    return readBackup({ path, keys: [secretKey] });
  }
  return { ...scene, open };
}

/** About 10 MB that gzip cannot shrink, which is more than one part. */
const makeLarge = ({ db }) =>
  db.execute(sql`insert into audit_entries (action, details, created_at)
    select 'noise', jsonb_agg(encode(sha512(n::text::bytea), 'base64')), now()
    from generate_series(1, 150000) as n group by n / 1000`);

test("storage is saved only after a test, and its secret is never kept in the clear or shown", async () => {
  const { ctx, owner, storage, status } = await setUp();
  const connect = (change) => owner.backups.connectStorage({ ...storage.form, ...change });
  for (const [change, problem] of [
    [{ bucket: "another" }, "has no bucket of this name"],
    [{ accessKeyId: "OTHER" }, "does not know this access key ID"],
    [{ bucket: "s3://agency/backups" }, "Enter only the bucket’s name"],
    [{ endpoint: storage.form.endpoint.replace("http", "ftp") }, "Enter an address such as"],
    [{ endpoint: storage.form.endpoint.replace("//", "//me:pw@") }, "Enter an address such as"],
    [{ password: "" }, "Enter the secret access key"],
  ]) {
    await expect(connect(change)).rejects.toThrow(problem);
  }
  storage.interfere((request) => (request === "DELETE object" ? DENIED : undefined));
  await expect(connect()).rejects.toThrow("not allowed to write and delete");
  storage.interfere(() => [307, "<p>A page that must not be shown</p>"]);
  await expect(connect()).rejects.toThrow(/^The storage service answered with error 307.$/);
  expect(await status()).toBeNull();

  storage.interfere(() => undefined);
  await connect({ endpoint: `${storage.form.endpoint}/agency-backups/` });
  await connect();
  await connect({ password: "", region: "auto" });
  await expect(connect({ password: "", accessKeyId: "OTHER" })).rejects.toThrow("Enter the secret");

  expect(storage.objects.size).toBe(0);
  expect((await status()).details.region).toBe("auto");
  const everything = JSON.stringify([await everythingIn(ctx.db), await owner.backups.list()]);
  expect(everything).toContain("backup.storage_connected");
  expect(everything).not.toContain(storage.form.password);
});

test("an endpoint that was pasted with its bucket does not keep the next bucket inside that one", async () => {
  const { owner, storage, status } = await setUp();
  const { endpoint, bucket } = storage.form;
  await owner.backups.connectStorage({ ...storage.form, endpoint: `${endpoint}/${bucket}` });

  const { details } = await status();
  expect(details.endpoint).toBe(endpoint);
  await expect(owner.backups.connectStorage({ ...details, bucket: "another" })).rejects.toThrow(
    "has no bucket of this name",
  );
});

test("an address typed in Settings must be public and use TLS", async () => {
  const { owner, storage } = await setUp(() => ({}));
  const { port } = new URL(storage.form.endpoint);
  const connect = (endpoint) => owner.backups.connectStorage({ ...storage.form, endpoint });

  await expect(connect(storage.form.endpoint)).rejects.toThrow("begins with https://");
  for (const host of ["127.0.0.1", "localhost"]) {
    await expect(connect(`${host}:${port}`)).rejects.toThrow("on a private network");
  }
  expect(storage.requests).toEqual([]);
});

test("storage from the environment waits for a key, and then gets one copy each night", async () => {
  const { owner, storage, runJob, setNow, queued, doctor } = await setUp((form) => ({
    BACKUP_S3_ENDPOINT: form.endpoint,
    BACKUP_S3_BUCKET: form.bucket,
    BACKUP_S3_ACCESS_KEY_ID: form.accessKeyId,
    BACKUP_S3_SECRET_ACCESS_KEY: form.password,
  }));
  await expect(owner.backups.connectStorage(storage.form)).rejects.toThrow("change it there");
  await runJob();
  expect(storage.requests).toEqual([]);
  expect(await queued()).toContain("Nothing is copied until you create a recovery key.");
  expect(await owner.insights.getChecklist()).toMatchObject({ backup: false });

  const id = (await givenRecoveryKey(owner)).recipient.slice(-8);
  for (const now of ["2027-03-01T12:00:00Z", "2027-03-02T07:27:00Z", "2027-03-02T08:27:00Z"]) {
    setNow(now);
    await Promise.all([runJob(), runJob()]);
  }
  const nextId = (await givenRecoveryKey(owner)).recipient.slice(-8);
  await runJob();

  expect([...storage.objects.keys()]).toEqual([
    `alongside-2027-03-01T120000Z-nightly-key-${id}.backup.age`,
    `alongside-2027-03-02T082700Z-nightly-key-${id}.backup.age`,
    `alongside-2027-03-02T082700Z-nightly-key-${nextId}.backup.age`,
  ]);
  expect(storage.requests).toHaveLength(3);
  expect(await owner.insights.getChecklist()).toMatchObject({ backup: true });
  expect((await doctor()).verdict).toBe("ok");
  setNow("2027-03-05T08:27:00Z");
  expect((await doctor()).verdict).toBe("fix");
});

test("a large backup goes in parts, through a hiccup, while another process keeps out", async () => {
  const { ctx, owner, storage, runJob, status, open } = await connected();
  await makeLarge(ctx);
  let meanwhile;
  storage.interfere(async (request) => {
    if (request !== "PUT part 2" || meanwhile) return undefined;
    meanwhile = await status();
    await givenRecoveryKey(owner);
    await runJob();
    return [503];
  });

  await runJob();

  expect(meanwhile).toMatchObject({ isCopying: true, lastCopiedAt: null });
  expect(storage.requests).toEqual([
    "POST upload",
    "PUT part 1",
    "PUT part 2",
    "PUT part 2",
    "POST upload",
  ]);
  expect((await open([...storage.objects.values()][0])).secret).toBe(ctx.secret);
});

test("a failed copy is reported once, its upload is ended, and the next try clears it", async () => {
  const { ctx, owner, storage, runJob, advance, status, queued, doctor } = await connected();
  await makeLarge(ctx);
  storage.interfere((request) => ({ "PUT part 1": DENIED, "DELETE upload": [409] })[request]);
  await runJob();
  expect(storage.uploads.size).toBe(1);

  storage.interfere((request) => (request === "PUT part 1" ? DENIED : undefined));
  advance(HOUR_MS);
  await runJob();
  expect([storage.uploads.size, storage.objects.size]).toEqual([0, 0]);
  expect(await queued()).toContain("The latest copy failed. This access key is not allowed");
  expect((await doctor()).verdict).toBe("fix");
  expect((await owner.notifications.list()).items).toMatchObject([
    { title: "Check your backup storage" },
  ]);

  storage.interfere(() => undefined);
  advance(HOUR_MS);
  await runJob();
  expect(await status()).toMatchObject({
    problem: null,
    lastCopiedAt: new Date("2027-03-01T14:00:00Z"),
  });
  expect(await queued()).not.toContain("backup");
});

test("a shutdown ends a stalled copy without an alarm, and the next start makes it", async () => {
  const { ctx, owner, storage, runJob } = await connected();
  await makeLarge(ctx);
  const shutdown = new AbortController();
  storage.interfere((request) => request === "PUT part 1" && new Promise(() => shutdown.abort()));
  await runJob(shutdown.signal);
  expect((await owner.notifications.list()).items).toEqual([]);

  storage.interfere(() => undefined);
  await runJob();
  expect([storage.uploads.size, storage.objects.size]).toEqual([0, 1]);
});

test("a service that never answers is given up on", async () => {
  const { storage } = await setUp();
  storage.interfere(() => new Promise(() => undefined));
  const details = { ...storage.form, secretAccessKey: "secret", mayBePrivate: true };
  const bucket = openBucket(details, { timeLimitMs: 50, retryAfterMs: [1] });
  await expect(bucket.remove("copy")).rejects.toThrow("took too long to respond");
});

test("what a killed process left open is ended once its hold has lapsed", async () => {
  const { ctx, storage, runJob, advance, status } = await connected();
  await runJob();
  storage.uploads.set("left-open", []);
  const heldUntil = new Date("2027-03-01T12:05:00Z");
  await ctx.db.update(backupCopies).set({ finishedAt: null, uploadId: "left-open", heldUntil });
  await runJob();
  expect(storage.uploads.size).toBe(1);

  advance(HOUR_MS);
  expect((await status()).problem).toContain("was interrupted");
  await runJob();
  expect(storage.uploads.size).toBe(0);
  expect((await status()).problem).toBeNull();
});

test("an upload that the access key may not end does not stop later copies", async () => {
  const { ctx, storage, runJob, advance } = await connected();
  await runJob();
  await ctx.db.update(backupCopies).set({ uploadId: "left-open" });
  storage.interfere((request) => (request === "DELETE upload" ? DENIED : undefined));
  advance(DAY_MS);
  await runJob();
  expect(storage.objects.size).toBe(2);
});

test("copies are deleted after 30 days, but never the newest 7, nor anything that is not ours", async () => {
  const { storage, runJob, advance, status } = await connected();
  const others = ["photo.jpg", "alongside-2020-01-01T080000Z-nightly-key-abcdefgh.backup.age"];
  for (const name of others) storage.objects.set(name, Buffer.from("theirs"));
  const days = () =>
    [...storage.objects.keys()]
      .slice(2)
      .map((name) => name.slice(15, 20))
      .join(" ");
  const after = (count) => (advance(count * DAY_MS), runJob());
  for (const count of [0, 1, 1, 1, 1, 1, 1, 1, 1]) await after(count);
  await after(23);
  expect(days()).toBe("03-02 03-03 03-04 03-05 03-06 03-07 03-08 03-09 04-01");

  storage.interfere((request) => (request === "PUT object" ? DENIED : undefined));
  await after(60);
  storage.interfere((request) => (request === "DELETE object" ? DENIED : undefined));
  await after(1);
  expect(days()).toBe("03-02 03-03 03-04 03-05 03-06 03-07 03-08 03-09 04-01 06-01");
  expect((await status()).problem).toContain("was made, but old ones could not be deleted");

  storage.interfere(() => undefined);
  await after(1);
  expect(days()).toBe("03-06 03-07 03-08 03-09 04-01 06-01 06-02");
  expect([...storage.objects.keys()].slice(0, 2)).toEqual(others);
});

test("a copy that was under way in the restored backup does not hold up the next", async () => {
  const { ctx, owner, runJob, status } = await connected();
  await runJob();
  const now = ctx.clock.now();
  const heldUntil = new Date("2027-03-01T12:05:00Z");
  await ctx.db.update(backupCopies).set({ finishedAt: null, heldUntil });
  await ctx.db.insert(restores).values({ backupMadeAt: now, restoredAt: now });

  await owner.backups.resume({ sendsOldMail: true });
  await runJob();
  expect(await status()).toMatchObject({ lastCopiedAt: now, isCopying: false, problem: null });
});

test("a restored agency leaves the bucket alone until the owner resumes", async () => {
  const { ctx, owner, storage, runJob, status } = await connected();
  await ctx.db
    .insert(restores)
    .values({ backupMadeAt: ctx.clock.now(), restoredAt: ctx.clock.now() });
  await runJob();
  expect(storage.requests).toEqual([]);
  expect(await status()).toMatchObject({ isPaused: true, problem: null });

  await owner.backups.resume({ sendsOldMail: true });
  await runJob();
  expect(storage.objects.size).toBe(1);
});
