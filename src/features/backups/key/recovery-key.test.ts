import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { findSecret } from "~/platform/secrets.server";
import { createTestAgency } from "~/testing/agency";
import { emptyMachine, everythingIn, scratchFolder } from "~/testing/backups";
import { givenRecoveryKey } from "~/testing/recovery-key";
import { readBackup } from "../file/read.server";
import { keepBackup } from "../keep-backups.server";
import { keyFileOf } from "./key-file";
import { readRecoveryKeys } from "./read-key-file.server";

async function setUp() {
  const agency = await createTestAgency({ env: { DATA_DIR: scratchFolder() } });
  const { api: owner } = await agency.addAdmin();
  const download = async (name = "now") => buffer((await owner.backups.download({ name })).pieces);
  return { ...agency, owner, download };
}

function fileOf(bytes) {
  const path = join(scratchFolder(), "copy.backup.age");
  writeFileSync(path, bytes);
  return path;
}

test("nothing is downloaded until a key is confirmed, and the key itself is never kept", async () => {
  const { ctx, owner, download } = await setUp();
  const kept = basename(await keepBackup(ctx, "nightly"));
  const { secretKey, recipient, replaces } = await owner.backups.makeKey();
  await expect(owner.backups.confirmKey({ recipient, replaces, isStored: false })).rejects.toThrow(
    "Store the key first",
  );
  await expect(
    owner.backups.confirmKey({ recipient: recipient.slice(0, -1), replaces, isStored: true }),
  ).rejects.toThrow("begins with age1");
  for (const name of ["now", kept]) {
    await expect(download(name)).rejects.toThrow("Create a recovery key in Settings > Backups");
  }

  await owner.backups.confirmKey({ recipient, replaces, isStored: true });

  const everything = JSON.stringify(await everythingIn(ctx.db));
  expect(everything).toContain("backup.key_confirmed");
  expect(everything).not.toContain("backup.downloaded");
  expect(everything).not.toContain(secretKey);
  const path = fileOf(await download(kept));
  expect(readFileSync(path, "latin1")).toMatch(/^age-encryption.org\/v1\n/);
  const machine = await emptyMachine();
  await machine.restore(path, false, [secretKey]);
  expect(findSecret(machine.config)).toBe(ctx.secret);
  expect((await everythingIn(machine.db)).rows.users.join()).toContain("maren@example.com");
});

test("of two admins who make keys at once, the later is told that the key opens nothing", async () => {
  const { owner, addAdmin, download } = await setUp();
  const { api: colleague } = await addAdmin("Omar Reyes", "omar@example.com");

  for (const round of ["the first key", "a replacement"]) {
    const keys = [await owner.backups.makeKey(), await colleague.backups.makeKey()];
    const outcomes = await Promise.allSettled(
      [owner, colleague].map((api, n) => api.backups.confirmKey({ ...keys[n], isStored: true })),
    );

    const winner = outcomes.findIndex(({ status }) => status === "fulfilled");
    expect(outcomes[1 - winner].reason?.message, round).toContain("This one opens no backup");
    const file = { path: fileOf(await download()), keys: [keys[winner].secretKey] };
    expect((await readBackup(file)).madeAt).toBe("2027-03-01T12:00:00.000Z");
  }
});

test("a replaced key opens only the earlier backups, and the other admins are told", async () => {
  const { owner, addAdmin, download } = await setUp();
  const { api: colleague } = await addAdmin("Omar Reyes", "omar@example.com");
  const first = await givenRecoveryKey(owner);
  const earlier = fileOf(await download());
  const second = await givenRecoveryKey(owner);
  const later = fileOf(await download());

  await expect(readBackup({ path: later, keys: [first.secretKey] })).rejects.toThrow(
    "This recovery key does not open",
  );
  for (const path of [earlier, later]) {
    expect((await readBackup({ path, keys: [second.secretKey, first.secretKey] })).version).toBe(1);
  }
  expect((await colleague.notifications.list()).items).toMatchObject([
    { title: "Maren Holt replaced the recovery key" },
  ]);
});

test("an encrypted backup that lacks its key, is cut off or is damaged is named as such", async () => {
  const { ctx, owner, download } = await setUp();
  await ctx.db.execute(sql`insert into audit_entries (action, created_at)
    select gen_random_uuid()::text, now() from generate_series(1, 5000)`);
  const keys = [(await givenRecoveryKey(owner)).secretKey];
  const bytes = await download();
  const payloadAt = bytes.indexOf("\n", bytes.indexOf("\n--- ") + 1) + 17;
  const firstChunkEnd = payloadAt + 65_536 + 16;
  expect(bytes.length).toBeGreaterThan(firstChunkEnd);
  const changedAt = (at) => bytes.map((byte, n) => (n === at ? ~byte : byte));

  await expect(readBackup({ path: fileOf(bytes) })).rejects.toThrow(
    "is encrypted; give its recovery key",
  );
  for (const copy of [
    ...[30, payloadAt - 5, payloadAt, firstChunkEnd, -1].map((end) => bytes.subarray(0, end)),
    ...[40, payloadAt + 9, bytes.length - 1].map(changedAt),
    Buffer.concat([bytes, Buffer.from("\n")]),
  ]) {
    await expect(readBackup({ path: fileOf(copy), keys })).rejects.toThrow(
      "is damaged or incomplete",
    );
  }
});

test("a key is read however it was saved, and a wrong one is refused without being printed", async () => {
  const key = await (await setUp()).owner.backups.makeKey();
  const { secretKey } = key;
  const { text } = keyFileOf(key);
  const read = (content) => readRecoveryKeys(Readable.from([Buffer.from(content)]), "key.txt");

  for (const content of [
    text,
    `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    Buffer.from(`\uFEFF${text}`, "utf16le"),
    Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
    `My key: "${secretKey.toLowerCase().replace(/.{8}/g, "$&\u00A0\n ")}" from March`,
  ]) {
    expect(await read(content)).toEqual([secretKey]);
  }
  for (const mistyped of [
    secretKey.slice(0, -1),
    `${secretKey.slice(0, 30)}B${secretKey.slice(31)}`,
  ]) {
    await expect(read(mistyped)).rejects.toThrow(
      /^The recovery key in key.txt is incomplete or mistyped; copy it again.$/,
    );
  }
  await expect(read(key.recipient)).rejects.toThrow("There is no recovery key in key.txt");
  await expect(read(text.padEnd(70_000))).rejects.toThrow("over 64 kB");
});
