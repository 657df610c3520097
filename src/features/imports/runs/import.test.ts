import { eq, sql } from "drizzle-orm";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  captureLead,
  changeStage,
  logActivity,
  openEnquiry,
} from "~/features/clients/index.server";
import { clients, followUps } from "~/features/clients/tables.server";
import { DAY_MS } from "~/platform/time/durations";
import { csvLine } from "~/platform/write-csv";
import { seedClients } from "~/server/sample/seed-clients.server";
import { createTestAgency } from "~/testing/agency";
import { importsRules } from "../client-data.server";
import { Questions } from "../reader/questions";
import { readTable } from "../reader/read-table.server";
import { forgetOldImports } from "./history.server";
import { runImports } from "./run-imports.server";
import { batchSize } from "./writer.server";

const fileOf = (text) => new File([text], "clients.csv");
const textOf = async (pieces) => {
  let text = "";
  for await (const piece of await pieces) text += piece;
  return text;
};

async function setUp() {
  const agency = await createTestAgency();
  const { api, ctx } = await agency.addAdmin();
  const rows = async (query) => (await ctx.db.execute(sql.raw(query))).rows;
  async function finish(id) {
    await runImports(agency.ctx);
    agency.advance(1000);
    return api.imports.get({ id });
  }
  const start = async (text, choices = {}) =>
    (await api.imports.importClients({ file: fileOf(text), ...choices })).id;
  return {
    agency,
    api,
    ctx,
    rows,
    start,
    finish,
    run: async (text, choices?) => finish(await start(text, choices)),
    undo: async ({ id }) => (await api.imports.undo({ id }), finish(id)),
    named: async (firstName) =>
      (await ctx.db.select().from(clients).where(eq(clients.firstName, firstName)))[0],
    count: async (table) => (await rows(`select count(*)::int as n from ${table}`))[0].n,
    /** Everything that an import writes about clients, but the notes' version, which only goes up. */
    snapshot: () =>
      rows(`select to_jsonb(c) - 'notes_version' as row from clients c
        union all select to_jsonb(e) from client_emails e union all select to_jsonb(s) from stage_changes s
        union all select to_jsonb(a) from activities a union all select to_jsonb(f) from follow_ups f order by 1`),
  };
}

const list = `Name,Email,Phone,Company,Stage,Follow up,Notes
Maren Holt,Maren@Example.com,(415) 555-0132,,Active,2027-03-20,Met at the fair
Maren H,maren@example.com,,Holt Studio,Lead,,Likes mornings
Ada Park,,415.555.0133,,,,
Bo Lin,,,Lin Legal,,,
Cy Moss,cy@,,,,,`;

const changes = `Name,Email,Phone,Company,Stage,Follow up,Notes
,maren@example.com,,,Paused,2027-04-20,Back in May
Ada Park,ada@example.com,+1 415 555 0133,Park Yoga,,,
Di Ross,di@example.com,,,,,`;

test("an import creates clients quietly, one for each person, and a second run changes nothing", async () => {
  const { agency, run, named, count, snapshot, rows } = await setUp();
  await agency.addAdmin("Other Admin", "other@example.com");

  expect(await run(list)).toMatchObject({ status: "done", created: 3, skipped: 1, refused: 1 });
  expect(await named("Maren")).toMatchObject({
    lastName: "Holt",
    phone: "+14155550132",
    businessName: "Holt Studio",
    stage: "active",
    source: "import",
    internalNotes: "Met at the fair\n\nLikes mornings",
  });
  expect(await rows("select due_on::text from follow_ups")).toEqual([{ due_on: "2027-03-20" }]);
  for (const table of ["outbox", "enquiries", "notifications", "import_batches"]) {
    expect(await count(table), table).toBe(0);
  }

  const before = await snapshot();
  expect(await run(list)).toMatchObject({ created: 0, updated: 0, skipped: 4, canUndo: false });
  expect(await snapshot()).toEqual(before);
});

test("the preview says what each row will do, and saves nothing; blank cells erase nothing", async () => {
  const { api, run, named, snapshot } = await setUp();
  await run(list);
  const before = await snapshot();

  const { rows } = await api.imports.previewClients({ file: fileOf(changes) });
  expect(rows.map(({ number, outcome, reason }) => [number, outcome, reason])).toEqual([
    [2, "updated", "Found by email. Changes: stage, notes, follow-up."],
    [3, "updated", "Found by name and phone. Changes: business, email."],
    [4, "created", "New client."],
  ]);
  expect(rows[0].facts).toContainEqual({ label: "Stage", was: "Active", value: "Paused" });
  expect(await snapshot()).toEqual(before);

  await run(changes);
  expect(await named("Maren")).toMatchObject({
    lastName: "Holt",
    phone: "+14155550132",
    businessName: "Holt Studio",
    stage: "paused",
    notesVersion: 1,
    internalNotes: "Met at the fair\n\nLikes mornings\n\nBack in May",
  });
  expect((await api.clients.list({ q: "ada@example yoga" })).items).toMatchObject([
    { lastName: "Park" },
  ]);
});

test("an archived client is found and shown as archived, and no second one is made", async () => {
  const { api, ctx, run, count, named } = await setUp();
  await run("Name,Email\nMaren Holt,maren@example.com");
  await ctx.db.update(clients).set({ archivedAt: ctx.clock.now() });

  const file = "Email,Company\nMAREN@example.com,Holt Studio";
  expect((await api.imports.previewClients({ file: fileOf(file) })).rows).toMatchObject([
    { isArchived: true, reason: "Found by email, and stays archived. Changes: business." },
  ]);
  expect(await run(file)).toMatchObject({ updated: 1, refused: 0 });
  expect(await count("clients")).toBe(1);
  expect((await named("Maren")).archivedAt).not.toBeNull();
});

test("two addresses are two people, and a row that could be either is refused", async () => {
  const { run } = await setUp();
  const twins =
    "Name,Phone,Email\nJo Lee,4155550132,a@example.com\nJo Lee,4155550132,b@example.com";
  expect(await run(twins)).toMatchObject({ created: 2 });
  expect((await run("Name,Phone\nJo Lee,4155550132")).refusedRows).toEqual([
    {
      number: 2,
      reason: "2 clients have this name and phone. Merge them, or add an email to this row.",
    },
  ]);
});

test("undoing imports, newest first, puts everything back as it was", async () => {
  const { run, undo, snapshot } = await setUp();
  const first = await run(list);
  const afterFirst = await snapshot();

  expect(await undo(await run(changes))).toMatchObject({ status: "undone", undone: 3, spared: 0 });
  expect(await snapshot()).toEqual(afterFirst);
  expect(await undo(first)).toMatchObject({ undone: 3, spared: 0, canUndo: false });
  expect(await snapshot()).toEqual([]);
});

test("undo spares whoever was changed or has gained any history, and names them", async () => {
  const { ctx, run, undo, named, count } = await setUp();
  const imported = await run("Name,Follow up\nAda,\nBo,\nCy,2027-03-20\nDi,\nEve,2027-03-20");
  await changeStage(ctx, (await named("Ada")).id, "active");
  await logActivity(ctx, { clientId: (await named("Bo")).id, type: "call", description: "Rang" });
  await ctx.db
    .update(followUps)
    .set({ doneAt: ctx.clock.now() })
    .where(eq(followUps.clientId, (await named("Cy")).id));
  await openEnquiry(ctx, { clientId: (await named("Di")).id, kind: "message", attribution: null });

  const { undone, sparedClients } = await undo(imported);
  expect(undone).toBe(1);
  expect(sparedClients.map((client) => client.firstName)).toEqual(["Ada", "Bo", "Cy", "Di"]);
  expect(await count("clients")).toBe(4);
});

test("an interrupted import carries on, alone, and joins a founder who booked meanwhile", async () => {
  const { agency, api, ctx, start, finish, count } = await setUp();
  const size = batchSize(ctx);
  const id = await start(
    ["Email,Company", ...Array.from({ length: size + 2 }, (_, at) => `c${at}@example.com,Co`)].join(
      "\n",
    ),
  );
  await runImports(agency.ctx, { maxBatches: 1 });
  expect(await api.imports.get({ id })).toMatchObject({ status: "running", created: size });
  await expect(start(list)).rejects.toThrow("Another import is running");
  await expect(importsRules[0].erase(ctx, crypto.randomUUID())).rejects.toThrow(
    "An import is running",
  );

  await captureLead(ctx, {
    firstName: "Ada",
    lastName: "Park",
    email: `c${size}@example.com`,
    attribution: null,
  });
  expect(await finish(id)).toMatchObject({ status: "done", created: size + 1, updated: 1 });
  expect(await count("clients")).toBe(size + 2);
});

test("an import that is undone before it has run writes nothing", async () => {
  const { start, undo, count } = await setUp();
  expect(await undo({ id: await start(list) })).toMatchObject({ status: "undone", created: 0 });
  expect([await count("clients"), await count("import_batches")]).toEqual([0, 0]);
});

test("a file with an open question is not imported, and does not block the next", async () => {
  const { api, run } = await setUp();
  const file = "Name,Follow up\nAda,03/04/2027";
  await expect(run(file)).rejects.toThrow("Answer the questions");
  expect((await api.imports.list({})).items).toEqual([]);
  expect(await run(file, { answers: { "dates-2": "day-first" } })).toMatchObject({ created: 1 });
});

test("refused rows come back with their reasons, and can be imported once mended", async () => {
  const { api, run } = await setUp();
  const { id } = await run("Name,Email\n=Cy Moss,cy@example");
  const download = await textOf(api.imports.refusedRows({ id }));
  expect(download).toBe(
    '\ufeffRow,Why it was refused,Name,Email\r\n2,"“cy@example” is not an email address. This address needs an ending, such as .com.",\'=Cy Moss,cy@example\r\n',
  );
  expect(await run(download.replace("example\r", "example.com\r"))).toMatchObject({ created: 1 });
});

test("erasing a client, or 30 days, leaves no copy of anyone’s details", async () => {
  const { agency, ctx, run, undo, named, count } = await setUp();
  await run(list);
  await importsRules[0].erase(ctx, (await named("Maren")).id);
  expect([await count("imported_clients"), await count("refused_rows")]).toEqual([2, 0]);

  const later = await run(`${changes}\nEve,eve@,,,,,`);
  agency.advance(29 * DAY_MS);
  await forgetOldImports(ctx);
  expect([await count("imported_clients"), await count("refused_rows")]).toEqual([5, 1]);
  agency.advance(DAY_MS);
  await forgetOldImports(ctx);
  expect([await count("imported_clients"), await count("refused_rows")]).toEqual([0, 0]);
  await expect(undo(later)).rejects.toThrow("within 30 days");
});

test("an export holds what the filter lists, in its order, and is audited without the search term", async () => {
  const { api, run, rows } = await setUp();
  await run("Name,Stage\nZoe Park,Active\nAda Park,Active\nBo Park,Lead\nCy Moss,Active");

  const csv = await textOf(api.imports.exportClients({ q: "park", stage: "active", sort: "name" }));
  expect(
    csv
      .trimEnd()
      .split("\r\n")
      .map((line) => line.split(",")[0]),
  ).toEqual(["\ufeffFirst Name", "Ada", "Zoe"]);
  expect(await rows("select details from audit_entries where action = 'clients.exported'")).toEqual(
    [{ details: { count: 2, filters: ["q", "stage", "sort"] } }],
  );
});

test("an export, imported again, changes nothing here and gives the same clients elsewhere", async () => {
  const { api, ctx, run, rows, named } = await setUp();
  await run(`Name,Email,Other Emails,Phone,Website,Challenges,Time Zone,Stage,Churn reason,Priority,Source,Created,Follow up,Archived,Notes
Søren Bæk,s@example.com,t@example.com,+44 20 7946 0958,baek.example/a,"Inbox, Calendar",PST,Lost,Too dear,High,Fair,2026-01-15,2027-03-20,yes,"- one\n\n""two"""
Jo Lee,,,,,,,,,,,,,,
Jo Li,,,,,,,,,,,,,,`);
  await ctx.db
    .update(clients)
    .set({ lastName: "Lee", businessName: "=1+1", monthlyRevenue: "5.000", hoursNeeded: "n/a" })
    .where(eq(clients.firstName, "Jo"));
  const exported = () => textOf(api.imports.exportClients({ archived: "include", sort: "oldest" }));
  const csv = await exported();
  expect(csv).toContain(",'=1+1,");
  expect(await run(csv)).toMatchObject({ created: 0, updated: 0, skipped: 3 });

  await rows("truncate clients cascade");
  expect(await run(csv)).toMatchObject({ created: 3 });
  expect(await exported()).toBe(csv);
  expect(await named("Søren")).toMatchObject({
    phone: "+442079460958",
    primaryChallenges: ["Inbox", "Calendar"],
    churnReason: "Too dear",
    createdAt: new Date("2026-01-15T17:00:00Z"),
    internalNotes: '- one\n\n"two"',
  });
});

test("any text survives being written to a CSV file and read again", async () => {
  const cell = fc
    .string({ unit: fc.constantFrom(..."a'\"=+-@,;\t\n é") })
    .map((text) => text.trim());
  await fc.assert(
    fc.asyncProperty(cell, cell, async (first, second) => {
      const csv = csvLine(["Name", "A", "B"]) + csvLine(["Ada", first, second]);
      const { rows } = await readTable(
        Buffer.from(csv),
        (name) => name === "Name",
        new Questions(),
      );
      expect(rows.map((row) => row.cells)).toEqual([["Ada", first, second]]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("seeding fills an empty database with sample people, keeps its indexes, and refuses a second time", async () => {
  const { ctx, rows, count } = await setUp();
  const indexes = () =>
    rows("select indexdef from pg_indexes where schemaname = 'public' order by 1");
  const before = await indexes();
  await seedClients(ctx, 120);

  expect(await count("clients where phone ~ '^\\+1\\d{3}55501\\d\\d$'")).toBe(120);
  expect(
    await count(
      "client_emails join sample_addresses using (address) where address like '%@example.com'",
    ),
  ).toBe(120);
  expect(await count("activities")).toBe(1200);
  expect(await indexes()).toEqual(before);
  await expect(seedClients(ctx, 1)).rejects.toThrow("already has clients");
});

test("clients with only a first name stay apart, also when their file is imported again", async () => {
  const { run, rows } = await setUp();
  const file = "Name,Notes\nIda,\nIda,From the fair";

  expect(await run(file)).toMatchObject({ created: 2 });
  expect(await run(file)).toMatchObject({ created: 0, updated: 0, skipped: 2 });
  expect(await run("Name,Notes\nIda,From a podcast")).toMatchObject({ created: 1, updated: 0 });
  expect(await rows("select internal_notes as notes from clients order by 1")).toEqual([
    { notes: "" },
    { notes: "From a podcast" },
    { notes: "From the fair" },
  ]);
});

test("rows with long notes are stored in short batches, and none is lost", async () => {
  const { start, finish, count } = await setUp();
  const people = Array.from({ length: 25 }, (_, at) => `c${at}@example.com,${"x".repeat(90_000)}`);
  const id = await start(["Email,Notes", ...people].join("\n"));

  expect(await count("import_batches")).toBe(3);
  expect(await finish(id)).toMatchObject({ status: "done", created: 25 });
});
