import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Writable } from "node:stream";
import { gunzipSync, gzipSync } from "node:zlib";
import { sql } from "drizzle-orm";
import fc from "fast-check";
import pg from "pg";
import { expect, test } from "vitest";
import { clients } from "~/features/clients/tables.server";
import {
  knownMigrations,
  migrateTo,
  migrationLevel,
  newestLevel,
} from "~/platform/db/migrate.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { findSecret } from "~/platform/secrets.server";
import { auditEntries } from "~/platform/tables.server";
import { openInstallation } from "~/server/installation.server";
import { fillSampleAgency } from "~/server/sample/agency.server";
import { createTestAgency, TEST_PASSWORD } from "~/testing/agency";
import { emptyMachine, everythingIn, givenBackup, scratchFolder } from "~/testing/backups";
import { dropEverything } from "./catalogue.server";
import { readBackup } from "./file/read.server";
import { writeBackup } from "./file/write.server";

const SECRET = "a-secret-for-tests-a-secret-for-tests";
const hasServer = Boolean(process.env.TEST_DATABASE_URL);

const recordsOf = (bytes) => gunzipSync(bytes).toString().trim().split("\n").map(JSON.parse);

function fileOf(content) {
  const path = join(scratchFolder(), "copy.backup");
  writeFileSync(path, content);
  return path;
}

/** A changed copy whose checksum is right. */
function rewritten(path, change) {
  const lines = change(recordsOf(readFileSync(path)).slice(0, -1)).map((each) =>
    JSON.stringify(each),
  );
  const sha256 = createHash("sha256").update(lines.join("")).digest("hex");
  return fileOf(gzipSync([...lines, JSON.stringify({ sha256 })].join("\n")));
}

async function smallAgency() {
  const agency = await createTestAgency();
  await agency.addAdmin();
  const book = (firstName) =>
    agency.visitor().json("POST", "/api/v1/bookings", {
      firstName,
      lastName: "Quill",
      email: `${firstName}@example.com`,
      timeZone: "America/Chicago",
    });
  expect((await book("Nora")).status).toBe(201);
  return { ...agency, book };
}

test("the sample agency comes through whole: embedded, then PostgreSQL without a superuser, and back", async () => {
  const { ctx } = await createTestAgency();
  await fillSampleAgency(ctx, TEST_PASSWORD);
  const awkward = 'a "quote", a \\ (bracket) $1\r\n\t\u2028 🌿 שלום';
  await ctx.db.insert(auditEntries).values([
    { action: awkward, subjectId: "", details: { awkward }, createdAt: ctx.clock.now() },
    { action: "NULL", details: sql`'{"exact": 9007199254740993.10}'`, createdAt: new Date(1) },
  ]);
  const original = await everythingIn(ctx.db);
  expect(original.rows.clients.length).toBeGreaterThan(10);
  expect(Object.values(original.rows).flat().join()).toContain('"\\\\x');

  const embedded = await emptyMachine({ isEmbedded: true });
  const stops = hasServer ? [embedded, await emptyMachine(), embedded] : [embedded];
  let from = ctx;
  for (const machine of stops) {
    const outcome = await machine.restore(await givenBackup(from), true);
    expect(outcome).toMatchObject({ leftOut: [], hasOtherSecret: false });
    expect(await everythingIn(machine.db)).toEqual(original);
    from = { ...machine, secret: findSecret(machine.config) };
    expect(from.secret).toBe(SECRET);
  }
}, 360_000);

test("a backup is one moment, and bookings are taken while it is being written", async () => {
  const { ctx, book } = await smallAgency();
  const chunks = [];
  // Incompressible, and in the table that is read first, so the writer stalls before the clients.
  await ctx.db.execute(sql`insert into activities (client_id, type, description, created_at)
    select id, 'note', gen_random_uuid()::text, now() from clients, generate_series(1, 30000)`);
  let writing;
  const carryOn = await new Promise((stall) => {
    const write = (chunk, _, done) => (chunks.push(chunk) === 1 ? stall(done) : done());
    writing = writeBackup(ctx, new Writable({ write }));
  });

  expect((await book("Priya")).status).toBe(201);
  carryOn();
  await writing;

  const text = gunzipSync(Buffer.concat(chunks)).toString();
  expect(text).toContain("nora@example.com");
  expect(text).not.toContain("Priya");
});

test("an older release's database is backed up before its upgrade, and that backup restores here", async () => {
  const machine = await emptyMachine();
  const oldLevel = knownMigrations()[2].folderMillis;
  await inTransaction(machine, async ({ db }) => {
    await dropEverything(db);
    await migrateTo(db, oldLevel);
    await db.execute(sql`insert into agency (name) values ('Old Oak')`);
    await db.execute(sql`insert into clients (first_name, last_name, source, search_text, created_at, updated_at)
      values ('Nora', 'Quill', 'manual', 'nora quill', now(), now())`);
  });
  // Only the embedded database is backed up unasked, and its way of reading suits either kind.
  const config = { ...machine.config, databaseUrl: undefined };
  const { ctx } = await openInstallation({ ...machine, config, runsJobs: false });
  await ctx.jobs.stop();
  const folder = join(config.dataDir, "backups");
  expect(readdirSync(folder)).toEqual(["alongside-2027-03-01T150000Z-before-upgrade.backup"]);
  const path = join(folder, readdirSync(folder)[0]);
  expect((await readBackup({ path })).level).toBe(oldLevel);
  await machine.db.update(clients).set({ firstName: "Changed" });

  await machine.restore(path, true);

  expect(await migrationLevel(machine.db)).toBe(newestLevel());
  expect(await machine.db.select().from(clients)).toMatchObject([{ firstName: "Nora" }]);
  expect((await machine.db.execute(sql`select name from agency`)).rows).toEqual([
    { name: "Old Oak" },
  ]);
});

test("a restore that is refused changes nothing, and one that replaces keeps what was there", async () => {
  const { ctx } = await smallAgency();
  await ctx.db.execute(sql`create table my_own_notes as select 1 as n`);
  const path = await givenBackup(ctx).finally(() => ctx.db.execute(sql`drop table my_own_notes`));
  expect(statSync(path).mode & 0o077).toBe(0);
  const machine = await emptyMachine({ env: { APP_SECRET: "another".repeat(6) } });

  expect(await machine.restore(path)).toEqual({ leftOut: ["my_own_notes"], hasOtherSecret: true });
  expect(readFileSync(join(machine.config.dataDir, "secret"), "utf8")).toBe(SECRET);
  await machine.db.update(clients).set({ firstName: "Since" });
  const before = await everythingIn(machine.db);

  await expect(machine.restore(path)).rejects.toThrow("already contains an agency");
  const orphans = rewritten(path, (records) => records.filter(({ table }) => table !== "clients"));
  await expect(machine.restore(orphans, true)).rejects.toThrow(
    /nothing was changed \(.*foreign key/,
  );
  if (hasServer) {
    const connectionString = machine.config.databaseUrl;
    const other = new pg.Client({ connectionString, application_name: "alongside elsewhere" });
    await other.connect();
    await expect(machine.restore(path, true)).rejects.toThrow("Another Alongside process");
    await other.end();
  }
  expect(await everythingIn(machine.db)).toEqual(before);
  expect(readdirSync(machine.config.dataDir).sort()).toEqual(["backups", "secret"]);

  const { replacedCopy } = await machine.restore(path, true);
  expect(gunzipSync(readFileSync(replacedCopy)).toString()).toContain("Since");
  expect(await machine.db.select().from(clients)).toMatchObject([{ firstName: "Nora" }]);
});

test("a file that is damaged, newer or no backup is named as such", async () => {
  const path = await givenBackup((await smallAgency()).ctx);
  const bytes = readFileSync(path);
  const text = gunzipSync(bytes).toString();
  const withHeader = (change) =>
    rewritten(path, ([header, ...rest]) => [{ ...header, ...change }, ...rest]);

  for (const [file, problem] of [
    [withHeader({ level: newestLevel() + 1 }), "was made by a newer version of Alongside"],
    [withHeader({ version: 2, tables: null }), "was made by a newer version of Alongside"],
    [withHeader({ level: 5 }), "with different database migrations"],
    [fileOf(text.replace("Nora", "Dora")), "is damaged"],
    [fileOf(text.split("\n").slice(0, -2).join("\n")), "is damaged"],
    [fileOf(text + text), "is damaged"],
    [fileOf(""), "is not an Alongside backup"],
    [fileOf("name,email\nNora,nora@example.com"), "is not an Alongside backup"],
    [fileOf("PK\x03\x04"), "unzip it first"],
    [`${path}.missing`, "There is no file"],
    [scratchFolder(), "(EISDIR)"],
  ]) {
    await expect(readBackup({ path: file })).rejects.toThrow(problem);
  }

  const unpacked = fileOf(`\uFEFF${text.replaceAll("\n", "\r\n").replace(":", ": ")}`);
  expect((await readBackup({ path: unpacked })).madeAt).toBe("2027-03-01T12:00:00.000Z");

  // The first ten bytes are gzip's own header, most of which means nothing.
  const place = fc.integer({ min: 10, max: bytes.length - 1 });
  const property = fc.asyncProperty(place, fc.boolean(), async (at, isCut) => {
    const copy = isCut ? bytes.subarray(0, at) : bytes.map((byte, n) => (n === at ? ~byte : byte));
    await expect(readBackup({ path: fileOf(copy) })).rejects.toThrow(
      /is damaged|is not an Alongside backup/,
    );
  });
  await fc.assert(property, { seed: 11, numRuns: 60 });
});
