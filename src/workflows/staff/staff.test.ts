import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { users } from "~/features/accounts/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import { addFollowUp, listFollowUps } from "~/features/clients/follow-ups/follow-ups.server";
import { notifyUser } from "~/features/notifications/index.server";
import { createTestAgency, TEST_PASSWORD as password } from "~/testing/agency";
import { bookingForm } from "~/testing/booking";

const ada = { name: "Ada Park", email: "ada@example.com", accessLevel: "full" };
const tokenOf = ({ url }) => new URL(url).searchParams.get("token");

async function twoAdmins() {
  const agency = await createTestAgency();
  return {
    ...agency,
    maren: await agency.addAdmin(),
    ada: await agency.addAdmin(ada.name, ada.email),
  };
}

test("an invited admin joins by the latest link, and only then can the first one leave", async () => {
  const { api, addAdmin, visitor } = await createTestAgency();
  const maren = await addAdmin();
  const first = await maren.api.team.inviteAdmin(ada);
  await expect(maren.api.team.inviteAdmin(ada)).rejects.toThrow("already belongs to an admin");
  await expect(maren.api.team.deactivate({ id: maren.userId })).rejects.toThrow(
    "There must be at least one admin",
  );
  await expect(maren.api.team.changeRole({ id: maren.userId, role: "va" })).rejects.toThrow(
    "There must be at least one admin",
  );

  const second = await maren.api.team.inviteAgain({ id: first.userId });
  expect(await api.accounts.findInvited({ token: tokenOf(first) })).toBeNull();
  await api.accounts.acceptInvitation({ token: tokenOf(second), password });

  const caller = await visitor().signIn(ada.email, password);
  await caller.rpc.team.deactivate({ id: maren.userId });
  expect((await caller.rpc.team.list()).people).toMatchObject([
    { name: "Ada Park", role: "admin", hasPassword: true, hasSecondStep: false },
    { name: "Maren Holt", role: null },
  ]);
  const [mail] = (await caller.rpc.settings.listOutbox({})).items;
  expect(await caller.rpc.settings.getMail(mail)).toMatchObject({
    toAddress: ada.email,
    text: null,
  });
});

test("of two admins who remove each other at once, one stays", async () => {
  const { ctx, maren, ada } = await twoAdmins();

  for (let round = 0; round < 5; round++) {
    await ctx.db.update(users).set({ role: "admin" });
    const outcomes = await Promise.allSettled([
      maren.api.team.deactivate({ id: ada.userId }),
      ada.api.team.changeRole({ id: maren.userId, role: "va" }),
    ]);
    expect(outcomes.map(({ reason }) => reason?.status ?? 200).sort()).toEqual([200, 409]);
    expect(await ctx.db.$count(users, eq(users.role, "admin"))).toBe(1);
  }
});

test("a deactivated admin cannot sign in, gets no notifications or calls, and has their follow-ups reassigned", async () => {
  const { api, ctx, maren, ada } = await twoAdmins();
  const caller = await maren.signIn();
  await api.booking.assessments.book(bookingForm);
  const [client] = (await ada.api.clients.list({})).items;
  await addFollowUp(maren.ctx, client.id, {
    title: "Call back",
    dueOn: "2027-03-05",
    ownerId: maren.userId,
  });
  const link = await ada.api.team.issueRecoveryLink({ id: maren.userId });
  const id = maren.userId;
  expect(await ada.api.team.describeDuties({ id })).toMatchObject({
    upcomingCalls: 1,
    isOnlyHost: true,
    openFollowUps: 1,
    apiKeys: 0,
  });

  await ada.api.team.deactivate({ id });

  await expect(caller.rpc.accounts.me()).rejects.toMatchObject({ status: 401 });
  await expect(maren.signIn()).rejects.toThrow("403");
  await expect(ada.api.team.issueRecoveryLink({ id })).rejects.toMatchObject({ status: 409 });
  await notifyUser(ctx, id, { type: "feed_failed", title: "Unheard", message: "", link: "/" });
  expect((await maren.api.notifications.list()).items).toMatchObject([{ type: "new_assessment" }]);
  expect(await api.booking.availability.getBookingRange()).toMatchObject({ hostName: "Ada Park" });
  expect(await listFollowUps(ctx, client.id)).toMatchObject([{ ownerName: "Ada Park" }]);

  await ada.api.team.changeRole({ id, role: "admin", accessLevel: "full" });
  await maren.signIn();
  expect(await api.accounts.recovery.findHolder({ token: tokenOf(link) })).toBeNull();
});

test("the assistant record follows the role, and an assistant with placements cannot become an admin", async () => {
  const { api, ctx, maren, ada } = await twoAdmins();
  const become = (role) =>
    maren.api.team.changeRole({ id: ada.userId, role, accessLevel: "operations" });
  const record = async () => (await ctx.db.select().from(assistants))[0];

  await become("va");
  expect(await (await ada.signIn()).rpc.accounts.me()).toMatchObject({ role: "va" });
  expect(await record()).toMatchObject({ status: "training" });

  await api.booking.assessments.book({ ...bookingForm, start: null });
  const [client] = (await maren.api.clients.list({})).items;
  const placed = { clientId: client.id, hoursPerWeek: 5, allowOverbooking: true };
  const placement = await maren.api.placements.assign({
    ...placed,
    assistantId: (await record()).id,
  });
  await expect(become("admin")).rejects.toThrow("End this assistant’s placements first");

  await maren.api.placements.end(placement);
  await become("admin");
  expect(await (await ada.signIn()).rpc.accounts.me()).toMatchObject({ role: "admin" });
  expect(await record()).toMatchObject({ status: "inactive" });
});
