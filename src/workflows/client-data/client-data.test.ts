import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { createTestAgency } from "~/testing/agency";

/** A client with a call, mail, notes and a follow-up, all of which carry the marker. */
async function givenMarkedClient() {
  const agency = await createTestAgency();
  const { api, userId } = await agency.addAdmin();
  await agency.visitor().json("POST", "/api/v1/bookings", {
    firstName: "Zqmark",
    lastName: "Quill",
    email: "zqmark@example.com",
    phone: "415 555 0132",
    timeZone: "UTC",
    start: "2027-03-03T15:00:00Z",
  });
  const [{ id }] = (await api.clients.list({})).items;
  await api.clients.addNote({ id, description: "zqmark called" });
  await api.clients.saveInternalNotes({ id, notes: "zqmark notes", version: 0 });
  await api.clients.followUps.add({
    clientId: id,
    title: "zqmark",
    dueOn: "2027-03-03",
    ownerId: userId,
  });

  async function tablesHolding(text) {
    const { db } = agency.ctx;
    const { rows } = await db.execute(
      sql`select tablename from pg_tables where schemaname = 'public'`,
    );
    const holding = [];
    for (const { tablename } of rows) {
      const found = await db.execute(
        sql`select 1 from ${sql.identifier(tablename)} t where t::text ilike ${`%${text}%`}`,
      );
      if (found.rows.length > 0) holding.push(tablename);
    }
    return holding;
  }
  return { api, id, tablesHolding };
}

test("her export holds every table that names her, and erasing leaves no trace", async () => {
  const { api, id, tablesHolding } = await givenMarkedClient();
  const marked = await tablesHolding("zqmark");
  expect(marked).toEqual(expect.arrayContaining(["assessments", "calls", "outbox"]));

  const { records } = await api.workflows.exportClientData({ id });
  expect(Object.keys(records)).toEqual(expect.arrayContaining(marked));
  expect(records.calls[0]).not.toHaveProperty("token");

  await api.workflows.eraseClient({ id });
  expect(await tablesHolding("zqmark")).toEqual([]);
  expect(await tablesHolding(id)).toEqual(["audit_entries"]);
});

test("a suggested duplicate is merged field by field, with all her history", async () => {
  const { api, id, tablesHolding } = await givenMarkedClient();
  const kept = await api.clients.add({
    firstName: "Nora",
    lastName: "Old",
    email: "nora@example.com",
    phone: "4155550132",
  });
  expect((await api.clients.findDuplicates({})).pairs).toMatchObject([{ reasons: ["Same phone"] }]);

  await api.workflows.mergeClients({ keptId: kept.id, mergedId: id, take: ["lastName"] });

  expect(await api.clients.get({ id: kept.id })).toMatchObject({
    firstName: "Nora",
    lastName: "Quill",
    otherEmails: ["zqmark@example.com"],
    internalNotes: "zqmark notes",
  });
  expect(await tablesHolding(kept.id)).toEqual(
    expect.arrayContaining(["calls", "enquiries", "follow_ups"]),
  );
  await expect(api.clients.get({ id })).rejects.toMatchObject({ status: 404 });
});
