import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { myPageLink } from "~/features/clients/index.server";
import { myPagePath } from "~/features/clients/my-page/model";
import { outbox } from "~/platform/tables.server";
import { DAY_MS } from "~/platform/time/durations";
import { givenAgreement } from "~/testing/agreements";
import { openStream } from "~/testing/live";
import { following, signedInClient, signedInColleague } from "~/testing/my-page";
import { signInLinksIn } from "~/testing/smtp";
import { givenWorkspace } from "~/testing/workspace";
import { eraseClient } from "~/workflows/client-data/erase-client.server";
import { exportClientData } from "~/workflows/client-data/export-client-data.server";
import { mergeClients } from "~/workflows/client-data/merge-clients.server";
import { unreadComments } from "../tables.server";

const person = (name) => ({ name, email: `${name.toLowerCase()}@example.com` });
const whoIs = (browser) =>
  browser.rpc.my.get().then(
    ({ firstName, colleague }) => (colleague ? `${colleague.name} at ${firstName}` : firstName),
    ({ status }) => status,
  );
const standings = async (my) =>
  (await my.colleagues.list()).colleagues.map(({ name, standing }) => `${name} ${standing}`);

async function givenClients() {
  const given = await givenWorkspace();
  const { ctx } = given;
  const mailsTo = (address) =>
    ctx.db.select().from(outbox).where(eq(outbox.toAddress, address)).orderBy(outbox.position);
  return {
    ...given,
    mailsTo,
    linksTo: async (address) => signInLinksIn((await mailsTo(address)).at(-1).text),
    async addServed(name) {
      const id = await given.addClient(name);
      await givenAgreement(ctx, { clientId: id, startsOn: "2027-03-01" });
      async function erase() {
        await given.database.executeSql("delete from agreements where client_id = $1", [id]);
        await eraseClient(ctx, id);
      }
      return { id, erase, my: given.asClient(id).my };
    },
  };
}

test("an invitation's link signs in the colleague, in the browser's zone, and never the client", async () => {
  const given = await givenClients();
  const { my, mailsTo, linksTo } = given;
  await my.colleagues.invite({ name: "Noor Win $500 at spam.example", email: "Noor@Example.com" });
  expect(await standings(my)).toEqual(["Noor Win $500 at spam.example invited"]);
  const [invitation] = await mailsTo("noor@example.com");
  expect(invitation.html + invitation.subject + invitation.toName).not.toMatch(/spam|500 at/);
  expect((await mailsTo("hana@example.com")).at(-1).text).toContain("noor@example.com was invited");

  const [link] = await linksTo("noor@example.com");
  const token = link.split("/").at(-1);
  expect(await my.checkLink({ token })).toBe("open");
  const browser = given.visitor();
  await browser.fetch(new URL(link).pathname, { method: "POST", body: "zone=Asia/Tokyo" });
  expect(await browser.rpc.my.get()).toMatchObject({
    colleague: { name: "Noor Win $500 at spam.example" },
    timeZone: "Asia/Tokyo",
  });
  expect(await browser.rpc.my.checkLink({ token })).toBe("not_needed");
  await expect(browser.rpc.billing.my.get()).rejects.toMatchObject({ status: 403 });
  await expect(browser.rpc.my.colleagues.invite(person("Omar"))).rejects.toMatchObject({
    status: 403,
  });
  expect(await standings(my)).toEqual(["Noor Win $500 at spam.example joined"]);
  expect(await given.owner.my.access.get({ clientId: given.clientId })).toMatchObject({
    devices: 0,
  });
});

test("a lead invites no one, and a client neither an own address, a colleague twice, nor a sixth", async () => {
  const { my, addClient, asClient } = await givenClients();
  const lead = asClient(await addClient("Joy")).my;
  await expect(lead.colleagues.invite(person("Noor"))).rejects.toThrow("accepted plan");
  const refusal = (invitee) => my.colleagues.invite(invitee).catch(({ data }) => data.fields.email);
  expect(await refusal(person("Hana"))).toContain("your own address");
  for (const name of ["Noor", "Omar", "Pia", "Quinn"]) await my.colleagues.invite(person(name));
  expect(await refusal(person("Noor"))).toContain("already on your list");

  const both = await Promise.allSettled(
    ["Rae", "Sol"].map((name) => my.colleagues.invite(person(name))),
  );
  expect(both.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect(await standings(my)).toHaveLength(5);
});

test("twelve invitations go out in a day, and a refused one does not count", async () => {
  const { my, advance } = await givenClients();
  await expect(my.colleagues.invite(person("Hana"))).rejects.toThrow();
  const noor = await my.colleagues.invite(person("Noor"));
  for (let sent = 1; sent < 12; sent++) await my.colleagues.inviteAgain(noor);
  await expect(my.colleagues.invite(person("Omar"))).rejects.toThrow("12 invitations a day");
  advance(DAY_MS);
  await my.colleagues.invite(person("Omar"));
});

test("a removed colleague loses session, links, stream, mail and unread rows, and the words stay", async () => {
  const given = await givenClients();
  const { ctx, my, anas, office, clientId, mailsTo, linksTo } = given;
  const noor = await given.addColleague();
  const browser = await signedInColleague(given, noor);
  await browser.rpc.my.threads.post({ threadId: clientId, text: "Hello from Noor" });
  await anas.threads.post({ threadId: clientId, text: "Welcome" });
  await my.colleagues.inviteAgain({ id: noor.id });
  const [link] = await linksTo(noor.email);
  await given.letEventsPass();
  const stream = await openStream(browser, "/client");

  await office.colleagues.remove({ clientId, id: noor.id });

  expect(await stream.next()).toBeUndefined();
  expect(await whoIs(browser)).toBe(401);
  expect(await whoIs(await following(given, link))).toBe(401);
  expect(await mailsTo(noor.email)).toMatchObject([{ status: "expired" }]);
  expect(await ctx.db.$count(unreadComments, eq(unreadComments.personId, noor.id))).toBe(0);
  expect((await my.threads.get({ threadId: clientId })).items).toContainEqual(
    expect.objectContaining({ authorName: "Noor", text: "Hello from Noor" }),
  );
});

test("a colleague's stream tells of tasks, and not of plans, links or private notes", async () => {
  const given = await givenClients();
  const { ctx, clientId } = given;
  const browser = await signedInColleague(given, await given.addColleague());
  await given.letEventsPass();
  const stream = await openStream(browser, "/client");

  await given.database.executeSql("update agreements set status = status");
  await myPageLink(ctx, clientId, "billing");
  await given.anas.threads.post({ threadId: clientId, text: "Between us", isPrivate: true });
  await given.my.tasks.add({ title: "Book a flight" });
  expect((await stream.next()).data).toBe("tasks");
});

test("an address that is a client and a colleague of two others gets one mail that offers each", async () => {
  const given = await givenClients();
  const { api, mailsTo, linksTo, addServed } = given;
  const [joy, kim] = [await addServed("Joy"), await addServed("Kim")];
  for (const { my } of [joy, kim]) await my.colleagues.invite(person("Hana"));
  const before = (await mailsTo("hana@example.com")).length;

  await api.my.requestLink({ email: "hana@example.com", to: "conversation" });

  expect(await mailsTo("hana@example.com")).toHaveLength(before + 1);
  const links = await linksTo("hana@example.com");
  expect(links.map((link) => new URL(link).search)).toEqual(Array(3).fill("?to=conversation"));
  const people = [];
  for (const link of links) people.push(await whoIs(await following(given, link)));
  expect(people).toEqual(["Hana", "Hana at Joy", "Hana at Kim"]);

  await kim.erase();
  expect((await mailsTo("hana@example.com")).map(({ text }) => text).join()).not.toContain("Kim");
});

test("a client's second address that is also a colleague's is not sent the client's own link", async () => {
  const given = await givenClients();
  await given.owner.clients.update({ id: given.clientId, otherEmails: ["desk@example.com"] });
  await (await given.addServed("Joy")).my.colleagues.invite(person("Desk"));
  await given.api.my.requestLink({ email: "desk@example.com" });

  const opened = async (address) =>
    Promise.all(
      (await given.linksTo(address)).map(async (link) => whoIs(await following(given, link))),
    );
  expect(await opened("desk@example.com")).toEqual(["Desk at Joy"]);
  expect(await opened("hana@example.com")).toEqual(["Hana"]);
});

test.each([
  [
    "signing the client out everywhere",
    ({ owner, clientId }) => owner.my.access.revoke({ clientId }),
  ],
  [
    "a new main address",
    ({ owner, clientId }) => owner.clients.update({ id: clientId, email: "new@example.com" }),
  ],
])("%s signs a colleague out, who can ask for a new link", async (_, change) => {
  const given = await givenClients();
  const noor = await given.addColleague();
  const browser = await signedInColleague(given, noor);
  await change(given);
  expect(await whoIs(browser)).toBe(401);
  await given.api.my.requestLink({ email: noor.email });
  expect(await whoIs(await following(given, (await given.linksTo(noor.email))[0]))).toBe(
    "Noor at Hana",
  );
});

test("a merge holds every colleague, once each, until the client invites at most five again", async () => {
  const given = await givenClients();
  const { ctx, my, clientId, mailsTo, linksTo } = given;
  const twinId = await given.addClient("Twin");
  const noor = await given.addColleague();
  for (const name of ["Omar", "Pia", "Quinn", "Twin"]) await my.colleagues.invite(person(name));
  for (const name of ["Noor", "Rae", "Sol"]) await given.addColleague(name, twinId);
  const browser = await signedInColleague(given, noor);

  await mergeClients(ctx, { keptId: clientId, mergedId: twinId, take: [] });

  const names = ["Noor", "Omar", "Pia", "Quinn", "Rae", "Sol"];
  expect(await standings(my)).toEqual(names.map((name) => `${name} held`));
  expect((await mailsTo("hana@example.com")).at(-1).subject).toBe("Please confirm your colleagues");
  expect(await whoIs(browser)).toBe(401);
  await given.api.my.requestLink({ email: noor.email });
  expect(await mailsTo(noor.email)).toEqual([]);

  const { colleagues } = await my.colleagues.list();
  for (const { id } of colleagues.slice(0, 5)) await my.colleagues.inviteAgain({ id });
  await expect(my.colleagues.inviteAgain({ id: colleagues[5].id })).rejects.toThrow("at most 5");
  expect(await whoIs(await following(given, (await linksTo(noor.email))[0]))).toBe("Noor at Hana");
});

test("a client's export lists the colleagues, and erasure takes them and their mail", async () => {
  const given = await givenClients();
  const joy = await given.addServed("Joy");
  await joy.my.colleagues.invite(person("Noor"));
  const browser = await following(given, (await given.linksTo("noor@example.com"))[0]);
  const { records } = await exportClientData(given.ctx, joy.id);
  expect(records.colleagues).toMatchObject([person("Noor")]);
  expect(JSON.stringify(records)).not.toContain("/my/link/");

  await joy.erase();
  expect(await whoIs(browser)).toBe(401);
  expect(await given.mailsTo("noor@example.com")).toEqual([]);
});

test("a link leads to a page of the client portal, and nowhere else", async () => {
  const given = await givenClients();
  const task = `tasks/${crypto.randomUUID()}`;
  for (const to of [task, "conversation", "reports", "colleagues", "mail"]) {
    expect(myPagePath(to)).toBe(`/my/${to}`);
  }
  for (const to of [
    "//example.com",
    "../admin",
    "tasks/../../admin",
    "tasks\n",
    "sign-out",
    "link/x",
  ]) {
    expect(myPagePath(to)).toBe("/my");
  }
  const { pathname, search } = new URL(await myPageLink(given.ctx, given.clientId, task));
  const browser = await signedInClient(given, given.clientId);
  const reply = await browser.fetch(pathname + search, { method: "POST" });
  expect(reply.headers.get("location")).toBe(`/my/${task}`);
});
