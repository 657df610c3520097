import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { dropEverything } from "~/features/backups/catalogue.server";
import { knownMigrations, migrateDatabase, migrateTo } from "~/platform/db/migrate.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { toAddress } from "~/platform/text-rules";
import { createTestAgency, TEST_PASSWORD } from "~/testing/agency";
import { emptyMachine } from "~/testing/backups";

const [UNICODE, PUNYCODE] = ["jo@müller.example", "jo@xn--mller-kva.example"];

test("both spellings of a domain are one client, who may have one name", async () => {
  const agency = await createTestAgency();
  const { api } = await agency.addAdmin();
  for (const email of ["Jo@MÜLLER.example", PUNYCODE, UNICODE.normalize("NFD")]) {
    const booking = { firstName: "Sukarno", lastName: "", email, timeZone: "Asia/Jakarta" };
    expect((await agency.visitor().json("POST", "/api/v1/bookings", booking)).status).toBe(201);
  }

  for (const q of [UNICODE, PUNYCODE, "muller"]) {
    expect((await api.clients.list({ q })).items, q).toMatchObject([{ email: PUNYCODE }]);
  }
  await expect(api.clients.add({ firstName: "Jo", email: UNICODE })).rejects.toMatchObject({
    message: `${PUNYCODE} already belongs to Sukarno`,
  });
});

test("staff sign in with either spelling", async () => {
  const agency = await createTestAgency();
  await agency.addAdmin("Jo Müller", PUNYCODE);
  const caller = await agency.visitor().signIn(UNICODE, TEST_PASSWORD);
  expect(await caller.rpc.accounts.me()).toMatchObject({ email: PUNYCODE });
});

test("two clients who were left with a spelling each can be edited, and are offered for merging", async () => {
  const agency = await createTestAgency();
  const { api } = await agency.addAdmin();
  const { id: keptId } = await api.clients.add({ firstName: "Jo", email: PUNYCODE });
  const { id } = await api.clients.add({ firstName: "Johanna", email: "left@example.com" });
  await agency.ctx.db.execute(
    sql`update client_emails set address = ${UNICODE} where client_id = ${id}`,
  );

  await api.clients.update({ id, email: UNICODE, otherEmails: ["more@example.com"] });
  expect((await api.clients.findDuplicates({})).pairs).toMatchObject([
    { reasons: ["Same email address"] },
  ]);
  await api.workflows.mergeClients({ keptId: id, mergedId: keptId, take: [] });

  expect(await api.clients.get({ id })).toMatchObject({
    email: PUNYCODE,
    otherEmails: ["more@example.com"],
  });
});

test("an upgrade respells stored addresses, and loses no client, consent or session", async () => {
  const machine = await emptyMachine();
  const rows = async (text) => (await machine.db.execute(sql.raw(text))).rows;
  await inTransaction(machine, async ({ db }) => {
    await dropEverything(db);
    await migrateTo(db, knownMigrations()[29].folderMillis);
  });
  const far = [
    "a@例え.テスト",
    "b@пример.рф",
    "c@straße.example",
    "d@ｆｕｌｌ.example",
    "e@crème-brûlée.cafés.example",
    "f@한국어도메인.example",
  ];
  const held = {
    Older: [UNICODE],
    Newer: [PUNYCODE],
    Both: ["bo@søren.example", toAddress("bo@søren.example")],
    "D’Far": far,
  };
  for (const [age, [name, addresses]] of Object.entries(held).entries()) {
    const [{ id }] =
      await rows(`insert into clients (first_name, last_name, source, search_text, created_at, updated_at)
      values ('${name}', '', 'manual', 'x', now() + interval '${age} days', now()) returning id`);
    for (const [place, address] of addresses.entries()) {
      await rows(`insert into client_emails values ('${address}', '${id}', ${place === 0})`);
      await rows(`insert into marketing_consents (client_id, address, wording, token, given_at, withdrawn_at)
        values ('${id}', '${address}', '', '${address}', now(), ${name === "Newer" ? "now()" : "null"})`);
    }
    await rows(`insert into client_tokens (token_hash, client_id, kind, main_address, created_at, expires_at)
      values ('${id}', '${id}', 'session', '${addresses[0]}', now(), now())`);
    await rows(
      `insert into billing_profiles (client_id, bookkeeper_email) values ('${id}', '${UNICODE}')`,
    );
  }

  await rows(`insert into users (name, email, role, created_at, updated_at)
    select 'Staff', email, 'va', now(), now()
    from unnest(array['al@bücher.example', '${UNICODE}', '${PUNYCODE}']) as email`);

  await migrateDatabase(machine.database);

  expect((await rows("select email from users")).map(({ email }) => email).sort()).toEqual([
    "al@xn--bcher-kva.example",
    UNICODE,
    PUNYCODE,
  ]);
  const clients =
    await rows(`select first_name, array_agg(address order by is_primary desc, address) as addresses
    from clients join client_emails on client_id = id group by 1`);
  expect(Object.fromEntries(clients.map(Object.values))).toEqual({
    Older: [PUNYCODE],
    Newer: [UNICODE],
    Both: [toAddress("bo@søren.example")],
    "D’Far": far.map(toAddress),
  });
  expect(
    await rows(
      "select from client_tokens join client_emails using (client_id) where is_primary and address = main_address",
    ),
  ).toHaveLength(4);
  expect(
    await rows("select from activities where description like '%Merge the two%'"),
  ).toHaveLength(2);
  expect(await rows("select from marketing_consents")).toHaveLength(10);
  const standing = await rows(
    "select address from marketing_consents where withdrawn_at is null order by 1",
  );
  expect(standing.map(({ address }) => address).sort()).toEqual(
    [...far, "bo@søren.example"].map(toAddress).sort(),
  );
  expect(await rows("select distinct bookkeeper_email as address from billing_profiles")).toEqual([
    { address: PUNYCODE },
  ]);
  expect(await rows("select from clients where search_text like '% dfar%'")).toHaveLength(1);
});
