import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { S3mini } from "s3mini";
import { keyFileOf } from "~/features/backups/key/key-file";
import { bucketUrlOf } from "~/features/backups/model";
import { openBucket, type Storage } from "~/features/backups/storage/bucket.server";
import { givenRecoveryKey } from "~/testing/recovery-key";
import { checkBookings, openForBusiness } from "./support/agency";
import { isRefused, startServer, succeeds } from "./support/alongside";
import { apply, cvOf } from "./support/applications";
import { scratchFolder } from "./support/clean-up";
import { portal, signIn } from "./support/owner";
import { startS3Server } from "./support/rclone";
import { until } from "./support/until";
import type { Trial } from "./trial";

function fileOf(content: string | Uint8Array): string {
  const path = join(scratchFolder(), "file");
  writeFileSync(path, content);
  return path;
}

async function checkUploadsCanBeEnded(storage: Storage) {
  const bucket = openBucket(storage);
  const uploadId = await bucket.beginUpload("left-open");
  await bucket.putPart("left-open", uploadId, 1, Buffer.from("begun"));
  await bucket.abandonUpload("left-open", uploadId);
  await assert.rejects(bucket.putPart("left-open", uploadId, 2, Buffer.from("late")), /404/);
  await bucket.abandonUpload("left-open", uploadId);
}

/** The machine is lost with everything on it. What remains is the bucket and the owner's key. */
export const lostMachine: Trial = async ({ newAgency }) => {
  const { storage, stop } = await startS3Server();
  const s3 = new S3mini({ ...storage, endpoint: bucketUrlOf(storage) });
  const lost = await newAgency();
  const { server, cookie, visitors } = await openForBusiness({
    ...lost,
    ALLOW_PRIVATE_STORAGE: "true",
  });
  const owner = portal(server.url, cookie);
  for (let n = 0; n < 5; n++) await visitors.book(server.url);
  for (let n = 0; n < 2; n++) await apply(server.url, cvOf(9));

  const key = await givenRecoveryKey(owner);
  const otherKey = await owner.backups.makeKey();
  const connect = (password: string) => owner.backups.connectStorage({ ...storage, password });
  await assert.rejects(connect("mistyped"), /did not accept the secret access key/);
  await connect(storage.secretAccessKey);
  await until("the copy is made", async () => {
    const { storage: status } = await owner.backups.list();
    assert.equal(status?.problem, null);
    return status.lastCopiedAt !== null;
  });
  await server.kill();
  assert(lost.DATA_DIR);
  rmSync(lost.DATA_DIR, { recursive: true });

  await checkUploadsCanBeEnded({ ...storage, mayBePrivate: true });
  const [object, ...others] = (await s3.listObjects()) ?? [];
  assert(object && others.length === 0);
  assert(object.Size > 16 * 1024 * 1024, "The copy should have taken three parts.");
  const copy = fileOf(new Uint8Array(await (await s3.getObjectRaw(object.Key)).arrayBuffer()));
  const keyFile = fileOf(keyFileOf(key).text);
  const opened = fileOf("");
  execFileSync("age", ["--decrypt", "--identity", keyFile, "--output", opened, copy]);
  execFileSync("gzip", ["--test", opened]);

  const empty = { DATA_DIR: scratchFolder() };
  const cut = fileOf(readFileSync(copy).subarray(0, -100));
  await isRefused(["restore", copy], empty, /is encrypted; give its recovery key/);
  await isRefused(
    ["restore", copy, "--key-file", fileOf(otherKey.secretKey)],
    empty,
    /does not open/,
  );
  await isRefused(["restore", copy, "--key-file", key.secretKey], empty, /use --key-stdin\.$/m);
  await isRefused(["restore", cut, "--key-file", keyFile], empty, /is damaged or incomplete/);
  assert.deepEqual(readdirSync(empty.DATA_DIR), []);
  await succeeds(["restore", copy, "--key-stdin"], empty, key.secretKey);
  await checkBookings(empty, visitors);

  // The saved access key works only if the copy also held the secret that encrypts it.
  const next = await startServer({ ...empty, ALLOW_PRIVATE_STORAGE: "true" });
  const { backups } = portal(next.url, await signIn(next.url));
  await backups.resume({ sendsOldMail: false });
  await backups.connectStorage(storage);
  await next.stop();
  await stop();
  return `a copy of ${Math.round(object.Size / 1e6)} MB in rclone's S3 opened with age, and restored ${visitors.acknowledged.length} bookings with the key alone; 5 mistakes each refused in one sentence`;
};
