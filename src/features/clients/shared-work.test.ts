// Two admins on one client.
import { expect, test } from "vitest";
import { openAccount } from "~/features/accounts/index.server";
import { createAgencyWithHana, givenAgreement } from "~/testing/agreements";

async function givenTwoAdmins(level) {
  const given = await createAgencyWithHana();
  const colleague = await given.agency.addAdmin("Ada Park", "ada@example.com", level);
  const { id: ownerId } = (await given.owner.clients.followUps.listOwners()).find(
    ({ name }) => name === "Maren Holt",
  );
  return { ...given, ownerId, adaId: colleague.userId, ada: colleague.api };
}

test("a second edit of a note is refused with the first, and an edited note names its editor", async () => {
  const { owner, ada, clientId } = await givenTwoAdmins();
  const { id } = await owner.clients.addNote({ id: clientId, description: "Called" });
  const reword = (api, description, was = "Called") =>
    api.clients.changeNote({ id, changes: { description }, was: { description: was } });

  await reword(owner, "Called twice");
  await expect(reword(ada, "Called, no answer")).rejects.toMatchObject({
    code: "EDIT_CONFLICT",
    data: { theirs: { description: "Called twice" } },
  });
  await ada.clients.changeNote({ id, changes: { type: "call" }, was: { type: "note" } });

  expect((await owner.clients.listActivities({ clientId })).items[0]).toMatchObject({
    type: "call",
    description: "Called twice",
    actorName: "Maren Holt",
    editorName: "Ada Park",
  });
});

test("a follow-up keeps one admin's date and the other's title, and nobody who is only invited can own it", async () => {
  const { agency, owner, ada, clientId, ownerId } = await givenTwoAdmins();
  const was = { title: "Send recpa", dueOn: "2027-03-02", ownerId };
  const { id } = await owner.clients.followUps.add({ ...was, clientId });

  await Promise.all([
    owner.clients.followUps.change({ id, was, changes: { dueOn: "2027-03-09" } }),
    ada.clients.followUps.change({ id, was, changes: { title: "Send recap" } }),
  ]);
  const invited = await openAccount(
    agency.ctx,
    { name: "Ivy", email: "ivy@example.com" },
    "admin",
    "full",
  );

  expect(await owner.clients.followUps.list({ clientId })).toMatchObject([
    { title: "Send recap", dueOn: "2027-03-09" },
  ]);
  await expect(
    owner.clients.followUps.change({ id, was, changes: { ownerId: invited.userId } }),
  ).rejects.toMatchObject({ data: { fields: { ownerId: "Choose an admin" } } });
});

test("two admins each add an address, and both are kept", async () => {
  const { owner, ada, clientId: id } = await givenTwoAdmins();
  const edit = (api, changes, was) =>
    api.clients.edit({ id, changes, was, viewerZone: "Asia/Tokyo" });

  await Promise.all([
    edit(owner, { otherEmails: "a@example.com" }, { otherEmails: "" }),
    edit(
      ada,
      { otherEmails: "b@example.com, c@example.com", createdAt: "2027-01-05" },
      { otherEmails: "", createdAt: "2027-03-01" },
    ),
  ]);

  expect(await owner.clients.get({ id })).toMatchObject({
    email: "hana@example.com",
    otherEmails: ["a@example.com", "b@example.com", "c@example.com"],
    createdAt: new Date("2027-01-05T03:00:00Z"),
  });
  await expect(edit(ada, { phone: "12" }, { phone: "" })).rejects.toMatchObject({
    data: { fields: { phone: expect.stringContaining("Check this number") } },
  });
});

test("the id of a merged record leads to the one that remains, through a second merge too", async () => {
  const { agency, owner, clientId } = await givenTwoAdmins();
  const [first, second] = [
    await owner.clients.add({ firstName: "H" }),
    await owner.clients.add({ firstName: "Ha" }),
  ];
  await givenAgreement(agency.ctx, { clientId });
  expect(await owner.clients.describeMerge({ ids: [second.id, clientId] })).toEqual({
    liveId: clientId,
    refusal: null,
  });

  await owner.workflows.mergeClients({ keptId: second.id, mergedId: first.id });
  await owner.workflows.mergeClients({ keptId: clientId, mergedId: second.id });
  await owner.clients.saveInternalNotes({
    id: first.id,
    text: "Typed on the duplicate",
    basedOn: "",
  });

  expect(await owner.clients.get({ id: first.id })).toMatchObject({
    id: clientId,
    internalNotes: "Typed on the duplicate",
  });
  await agency.database.executeSql("update agreements set status = 'withdrawn'");
  await owner.workflows.eraseClient({ id: clientId });
  await expect(owner.clients.get({ id: first.id })).rejects.toMatchObject({ status: 404 });
});

test("operations cannot point a paying client's sign-in links elsewhere, by any way", async () => {
  const { agency, owner, ada, clientId: id } = await givenTwoAdmins("operations");
  const lead = await ada.clients.add({ firstName: "Lea", email: "lea@example.com" });
  await givenAgreement(agency.ctx, { clientId: id });
  await ada.clients.update({ id, otherEmails: ["ada@private.example"], phone: "202-555-0143" });
  await ada.clients.update({ id: lead.id, email: "ada2@private.example" });

  const attempts = [
    () => ada.clients.update({ id, email: "ada@private.example" }),
    () => ada.clients.update({ id, email: null }),
    () =>
      ada.clients.edit({
        id,
        changes: { email: "x@private.example" },
        was: { email: "hana@example.com" },
        viewerZone: "UTC",
      }),
    () => ada.workflows.mergeClients({ keptId: lead.id, mergedId: id }),
    () => ada.workflows.mergeClients({ keptId: id, mergedId: lead.id, take: ["email"] }),
    () => ada.my.access.makeLink({ clientId: id }),
  ];

  for (const attempt of attempts) await expect(attempt()).rejects.toMatchObject({ status: 403 });
  expect((await ada.assistants.invite({ name: "Vee", email: "vee@example.com" })).url).toBeNull();
  expect((await owner.clients.update({ id, email: "new@example.com" })).email).toBe(
    "new@example.com",
  );
});

test("a client's rows and alerts go to the responsible admin, and to everyone without one", async () => {
  const { agency, owner, ada, adaId, clientId } = await givenTwoAdmins("operations");
  const write = (firstName) =>
    agency.api.site.sendMessage({
      firstName,
      lastName: "Weiss",
      email: `${firstName}@example.com`,
      message: "Hello",
      attribution: null,
    });
  await owner.clients.setResponsible({ id: clientId, responsibleId: adaId });

  await write("Hana");
  await write("Joy");

  const alertsOf = async (api) =>
    (await api.notifications.list()).items.map(({ title }) => title).sort();
  const queueOf = async (api, whose) =>
    (await api.insights.getQueue({ limit: 9, whose })).rows.map(({ title }) => title).sort();
  expect(await alertsOf(owner)).toEqual(["New message from Joy Weiss"]);
  expect(await alertsOf(ada)).toEqual([
    "New message from Hana Weiss",
    "New message from Joy Weiss",
    "You are now responsible for Hana Weiss",
  ]);
  expect(await queueOf(ada, "mine")).toEqual(["Reply to Hana Weiss"]);
  expect(await queueOf(owner, "mine")).toEqual([]);
  expect(await queueOf(owner, "all")).toEqual(["Reply to Hana Weiss", "Reply to Joy Weiss"]);

  const bookkeeper = await agency.addAdmin("Bo Lund", "bo@example.com", "bookkeeping");
  const [{ key }] = (await owner.insights.getQueue({ limit: 1 })).rows;
  await expect(bookkeeper.api.insights.snooze({ key, days: 7 })).rejects.toMatchObject({
    status: 404,
  });
  await expect(
    owner.clients.setResponsible({ id: clientId, responsibleId: bookkeeper.userId }),
  ).rejects.toMatchObject({ status: 400 });
});
