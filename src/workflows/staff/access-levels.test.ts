import { eq } from "drizzle-orm";
import { decodeJwt } from "jose";
import { expect, test } from "vitest";
import { users } from "~/features/accounts/tables.server";
import { sendInvitation } from "~/features/assistants/index.server";
import { assistants } from "~/features/assistants/tables.server";
import { describeAction } from "~/features/audit/wording";
import { makeLink } from "~/features/clients/my-page/access.server";
import {
  findLink,
  findSignedIn,
  startClientSession,
} from "~/features/clients/my-page/tokens.server";
import { createTestAgency, TEST_PASSWORD as password } from "~/testing/agency";
import { bookingForm } from "~/testing/booking";
import { createAdmin } from "./create-admin.server";

const bea = { name: "Bea Lund", email: "bea@example.com" };
const tokenOf = ({ url }) => new URL(url).searchParams.get("token");
const LAST = "at least one admin with full access";

async function twoAdmins(level) {
  const agency = await createTestAgency();
  const maren = await agency.addAdmin();
  const ada = await agency.addAdmin("Ada Park", "ada@example.com", level);
  const setLevel = (accessLevel) =>
    maren.api.team.changeAccessLevel({ id: ada.userId, accessLevel });
  return { ...agency, maren, ada, setLevel };
}

test("inviting, promoting and reactivating each need a level, and give that one", async () => {
  const { maren, ada, addVa } = await twoAdmins();
  const { team } = maren.api;
  const ines = await addVa();
  await team.deactivate({ id: ada.userId });
  const attempts = [
    (level) => team.inviteAdmin({ ...bea, ...level }),
    (level) => team.changeRole({ id: ines.userId, role: "admin", ...level }),
    (level) => team.changeRole({ id: ada.userId, role: "admin", ...level }),
  ];

  for (const attempt of attempts) {
    await expect(attempt({})).rejects.toMatchObject({
      data: { fields: { accessLevel: "Choose an access level" } },
    });
    await attempt({ accessLevel: "bookkeeping" });
  }

  expect(
    (await team.list()).people.map(({ role, accessLevel }) => `${role} ${accessLevel}`),
  ).toEqual([...Array(3).fill("admin bookkeeping"), "admin full"]);
});

test("an open session, a token and an API key follow the level, and a change is audited once", async () => {
  const { maren, ada, setLevel, visitor } = await twoAdmins();
  const caller = await ada.signIn();
  const { key } = await ada.api.accounts.apiKeys.create({ name: "Zapier", isReadOnly: true });
  const headers = { authorization: `Bearer ${key}` };
  const statusOf = async (path) => (await visitor().fetch(`/api/v1/${path}`, { headers })).status;
  const reach = async () => [await statusOf("hosts"), await statusOf("invoices")];
  expect(await reach()).toEqual([200, 200]);

  await setLevel("operations");
  expect(await reach()).toEqual([200, 403]);
  await expect(caller.rpc.team.list()).rejects.toMatchObject({ status: 403 });

  await setLevel("bookkeeping");
  await setLevel("bookkeeping");
  expect(await reach()).toEqual([403, 200]);
  const { token } = (await caller.json("GET", "/api/auth/token")).body;
  expect(decodeJwt(token)).toMatchObject({ role: "admin", accessLevel: "bookkeeping" });

  const entries = (await maren.api.audit.list({})).items
    .filter(({ action }) => action === "account.access_level_changed")
    .map(({ action, details }) => [describeAction(action), ...details.sort()]);
  expect(entries.sort()).toEqual([
    ["Access level changed", "From: Full access", "To: Operations"],
    ["Access level changed", "From: Operations", "To: Bookkeeping"],
  ]);
});

test("neither a lesser admin nor an invited one lets the last admin with full access go", async () => {
  const { ctx, maren } = await twoAdmins("operations");
  const { team } = maren.api;
  const id = maren.userId;
  await team.inviteAdmin({ ...bea, accessLevel: "full" });

  await expect(team.changeAccessLevel({ id, accessLevel: "operations" })).rejects.toThrow(LAST);
  await expect(team.changeRole({ id, role: "admin", accessLevel: "bookkeeping" })).rejects.toThrow(
    LAST,
  );
  await expect(team.changeRole({ id, role: "va" })).rejects.toThrow(LAST);
  await expect(team.deactivate({ id })).rejects.toThrow(LAST);
  const again = { name: maren.name, email: maren.email, password: "another long password" };
  await expect(createAdmin(ctx, again, "operations")).rejects.toThrow(LAST);

  expect(await (await maren.signIn()).rpc.accounts.me()).toMatchObject({ accessLevel: "full" });
});

test("of two admins who narrow each other at once, one keeps full access", async () => {
  const { ctx, maren, ada, setLevel } = await twoAdmins();

  const outcomes = await Promise.allSettled([
    setLevel("bookkeeping"),
    ada.api.team.changeAccessLevel({ id: maren.userId, accessLevel: "operations" }),
  ]);

  expect(outcomes.map(({ reason }) => reason?.status ?? 200).sort()).toEqual([200, 409]);
  expect(await ctx.db.$count(users, eq(users.accessLevel, "full"))).toBe(1);
});

test("changing a level does not bring back someone who was deactivated meanwhile", async () => {
  const { maren, ada, setLevel } = await twoAdmins();
  await maren.api.team.deactivate({ id: ada.userId });
  await expect(setLevel("operations")).rejects.toMatchObject({ status: 409 });
});

test("create-admin makes the first admin full, and without a level it is the way back in", async () => {
  const { ctx, addAdmin, visitor } = await createTestAgency();
  const account = { ...bea, password };
  const levelOfBea = async () =>
    (await (await visitor().signIn(bea.email, password)).rpc.accounts.me()).accessLevel;
  await expect(createAdmin(ctx, account, "operations")).rejects.toThrow(
    "first admin must have full",
  );

  await addAdmin();
  await createAdmin(ctx, account, "bookkeeping");
  expect(await levelOfBea()).toBe("bookkeeping");
  await createAdmin(ctx, account);
  expect(await levelOfBea()).toBe("full");
  await createAdmin(ctx, account, "operations");
  expect(await levelOfBea()).toBe("operations");
});

test("a narrowed admin keeps no link that the new level could not have made", async () => {
  const { api, maren, ada, setLevel } = await twoAdmins();
  const recovery = await ada.api.team.issueRecoveryLink({ id: maren.userId });
  const ofAdmin = await ada.api.team.inviteAdmin({ ...bea, accessLevel: "full" });
  const byMaren = await maren.api.team.inviteAdmin({
    name: "Cy",
    email: "cy@example.com",
    accessLevel: "full",
  });
  const dee = await maren.api.team.inviteAdmin({
    name: "Dee",
    email: "dee@example.com",
    accessLevel: "full",
  });
  await maren.api.team.changeRole({ id: dee.userId, role: "va" });
  const ofAssistant = await ada.api.team.inviteAgain({ id: dee.userId });
  await ada.api.booking.calendar.setMySubscription({ isOn: true });
  const { address } = await ada.api.booking.calendar.getMySubscription();
  const readCalendar = () =>
    api.booking.calendar.readSubscription({ token: address.split("/").at(-2) });
  const works = async (link) => (await api.accounts.findInvited({ token: tokenOf(link) })) !== null;
  const working = async () => [
    await works(ofAdmin),
    await works(ofAssistant),
    await works(byMaren),
  ];
  expect(
    await maren.api.team.describeDuties({ id: ada.userId, accessLevel: "operations" }),
  ).toMatchObject({
    invitedNames: ["Bea Lund"],
  });

  await setLevel("operations");
  expect(await api.accounts.recovery.findHolder({ token: tokenOf(recovery) })).toBeNull();
  expect(await working()).toEqual([false, true, true]);
  expect(await readCalendar()).toContain("BEGIN:VCALENDAR");

  await setLevel("bookkeeping");
  expect(await working()).toEqual([false, false, true]);
  await setLevel("full");
  await expect(readCalendar()).rejects.toMatchObject({ status: 404 });
});

test("a client's sign-in link that a narrowed admin copied stops working, and a colleague's does not", async () => {
  const { api, ctx, maren, ada, setLevel, advance } = await twoAdmins();
  await api.booking.assessments.book(bookingForm);
  const [client] = (await maren.api.clients.list({})).items;
  const copied = await makeLink(ada.ctx, client.id);
  const session = await startClientSession(
    ctx,
    (await makeLink(ada.ctx, client.id)).url.split("/").at(-1),
  );
  advance(60_000);
  const other = await makeLink(maren.ctx, client.id);
  const isOpen = async ({ url }) => (await findLink(ctx, url.split("/").at(-1))).isOpen;

  await setLevel("operations");

  expect([await isOpen(copied), await isOpen(other)]).toEqual([false, true]);
  expect(await findSignedIn(ctx, session)).toEqual({});
});

test("an operations admin cannot get an admin's invitation through an old assistant record", async () => {
  const { ctx, maren, ada } = await twoAdmins("operations");
  const { userId: id } = await maren.api.team.inviteAdmin({ ...bea, accessLevel: "full" });
  await maren.api.team.changeRole({ id, role: "va" });
  await maren.api.team.changeRole({ id, role: "admin", accessLevel: "full" });
  const [record] = await ctx.db.select().from(assistants);

  await expect(sendInvitation(ada.ctx, record.id)).rejects.toMatchObject({ code: "FORBIDDEN" });
});
