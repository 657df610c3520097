import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { users } from "~/features/accounts/tables.server";
import { sendDueReminders } from "~/features/booking/calls/reminders.server";
import { calls } from "~/features/booking/tables.server";
import { clients, followUps } from "~/features/clients/tables.server";
import { outbox } from "~/platform/tables.server";
import { bookingForm, createMailingAgency } from "~/testing/booking";
import { createAdmin } from "./create-admin.server";

const WEDNESDAY = new Date(bookingForm.start);
const THURSDAY = "2027-03-04T15:00:00Z";
const week = { from: "2027-03-02", to: "2027-03-09" };
const field = (mail, name) => new RegExp(`^${name}:(.*)`, "m").exec(mail.invitation)?.[1];
const summary = (mail) => ["METHOD", "SEQUENCE", "LOCATION"].map((name) => field(mail, name));
const startsOf = ({ slots }) => slots.map(({ start }) => start);

async function setHours({ api }, changes) {
  const { availability } = api.booking;
  await availability.setMine({ ...(await availability.getMine()), ...changes });
}

/** Maren, the only one with hours, hosts Nora on Wednesday and has sent Nora a booking link. */
async function busyAgency() {
  const agency = await createMailingAgency();
  const { ctx, api, admin: maren } = agency;
  const ada = await agency.addAdmin("Ada Park", "ada@example.com");
  await setHours(maren, { meetingUrl: "https://meet.example.com/maren" });
  await setHours(ada, { meetingUrl: "https://meet.example.com/ada" });
  await api.booking.assessments.book(bookingForm);
  const [call] = await ctx.db.select().from(calls);
  const { clientId, hostId } = call;
  const { link } = await maren.api.booking.links.send({ clientId, hostId, kind: "check_in" });
  await agency.deliver();
  agency.smtp.received.length = 0;

  return {
    ...agency,
    maren,
    ada,
    call,
    linkToken: link.split("/").at(-1),
    hostName: async () => (await ada.api.booking.calls.get({ id: call.id })).hostName,
    async bookAdaOnWednesday() {
      await api.booking.assessments.book({
        ...bookingForm,
        email: "omar@example.com",
        start: null,
      });
      const omar = (await ctx.db.select().from(clients)).find(({ id }) => id !== clientId);
      const host = (await ada.api.booking.calls.listHosts()).find(({ isMe }) => isMe);
      const request = { clientId: omar.id, hostId: host.id, kind: "check_in" };
      await ada.api.booking.calls.schedule({ ...request, start: bookingForm.start });
    },
  };
}

test.each([
  ["deactivating", ({ ada }, input) => ada.api.team.deactivate(input)],
  ["making an assistant", ({ ada }, input) => ada.api.team.changeRole({ ...input, role: "va" })],
  [
    "narrowing to bookkeeping",
    ({ ada }, input) => ada.api.team.changeAccessLevel({ ...input, accessLevel: "bookkeeping" }),
  ],
])("%s hands calls, links, follow-ups, clients and hours to the chosen admin", async (_, leave) => {
  const agency = await busyAgency();
  const { ctx, api, maren, ada, call, linkToken, smtp, deliver } = agency;
  const bea = await agency.addAdmin("Bea Lund", "bea@example.com", "operations");
  await ctx.db.update(clients).set({ responsibleId: maren.userId });
  await ctx.db.insert(followUps).values({
    clientId: call.clientId,
    title: "Call back",
    dueOn: "2027-03-05",
    ownerId: maren.userId,
  });
  expect(await ada.api.team.describeDuties({ id: maren.userId })).toMatchObject({
    ...{ upcomingCalls: 1, bookingLinks: 1, openFollowUps: 1, clients: 1, isOnlyHost: true },
    successors: [{ name: "Ada Park" }, { name: "Bea Lund", hasMeetingLink: false, clashes: [] }],
  });

  await leave(agency, { id: maren.userId, successorId: bea.userId });
  await leave(agency, { id: maren.userId, successorId: bea.userId });
  await deliver();

  expect(await agency.hostName()).toBe("Bea Lund");
  expect(await ctx.db.select().from(clients)).toMatchObject([{ responsibleId: bea.userId }]);
  expect(await ctx.db.select().from(followUps)).toMatchObject([{ ownerId: bea.userId }]);
  expect(smtp.receivedBy("nora@example.com").map(summary)).toEqual([["REQUEST", "1", undefined]]);
  expect(smtp.receivedBy(bea.email).map(summary)).toEqual([["REQUEST", "1", undefined]]);
  expect(smtp.receivedBy(maren.email).map((mail) => field(mail, "METHOD"))).toEqual(["CANCEL"]);
  expect((await bea.api.notifications.list()).items).toMatchObject([
    {
      title: "You took over from Maren Holt",
      message:
        "You now have 1 call, 1 booking link, 1 follow-up, 1 client, and the hours that guests can book.",
    },
  ]);
  for (const offer of [
    await api.booking.links.listSlots({ token: linkToken, window: week }),
    await api.booking.guestCall.listSlots({ token: call.token, window: week }),
    await api.booking.availability.listSlots(week),
  ]) {
    expect(startsOf(offer)).toContainEqual(new Date(THURSDAY));
    expect(startsOf(offer)).not.toContainEqual(WEDNESDAY);
  }
});

test("narrowing to operations moves nothing, and the command line hands over like the dialog", async () => {
  const { ctx, maren, ada, hostName } = await busyAgency();

  await ada.api.team.changeAccessLevel({ id: maren.userId, accessLevel: "operations" });
  expect(await hostName()).toBe("Maren Holt");

  await createAdmin(
    ctx,
    { name: maren.name, email: maren.email, password: "a new long password" },
    "bookkeeping",
  );
  expect(await hostName()).toBe("Ada Park");
});

test("only a joined admin who works with clients can succeed or host, and a refusal changes nothing", async () => {
  const { maren, ada, call, addAdmin, addVa, hostName } = await busyAgency();
  const unfit = [
    await addAdmin("Bea Lund", "bea@example.com", "bookkeeping"),
    await addVa(),
    await ada.api.team.inviteAdmin({ name: "Cy", email: "cy@example.com", accessLevel: "full" }),
  ];

  for (const { userId } of [...unfit, maren]) {
    await expect(
      ada.api.team.deactivate({ id: maren.userId, successorId: userId }),
    ).rejects.toMatchObject({ status: 400 });
  }
  for (const { userId } of unfit) {
    await expect(ada.api.booking.calls.changeHost({ id: call.id, userId })).rejects.toMatchObject({
      status: 400,
    });
  }

  expect(await ada.api.booking.calls.listNewHosts({ id: call.id })).toMatchObject([
    { name: "Ada Park" },
  ]);
  expect(await hostName()).toBe("Maren Holt");
  expect(await (await maren.signIn()).rpc.accounts.me()).toMatchObject({ role: "admin" });
});

test("a clash does not hold up the lock-out: the call gets a follow-up, then a new host and time at once", async () => {
  const { ctx, api, maren, ada, call, smtp, deliver, bookAdaOnWednesday } = await busyAgency();
  await bookAdaOnWednesday();
  const { successors } = await ada.api.team.describeDuties({ id: maren.userId });
  expect(successors).toMatchObject([{ clashes: [{ guestName: "Nora Quill" }] }]);

  await ada.api.team.deactivate({ id: maren.userId });
  await ada.api.team.handOver({ id: maren.userId });

  await expect(maren.signIn()).rejects.toThrow("403");
  expect(await ctx.db.select().from(followUps)).toMatchObject([
    {
      ownerId: ada.userId,
      dueOn: "2027-03-01",
      title: expect.stringMatching(/^Choose a new host or time/),
    },
  ]);
  expect(await ada.api.booking.calls.get({ id: call.id })).toMatchObject({ hasHostLeft: true });
  expect((await api.booking.guestCall.get({ token: call.token })).call.meetingUrl).toBeNull();

  const change = { id: call.id, userId: ada.userId };
  await expect(ada.api.booking.calls.changeHost(change)).rejects.toMatchObject({
    code: "SLOT_TAKEN",
  });
  await ada.api.booking.calls.changeHost({ ...change, start: THURSDAY });
  await deliver();

  expect(smtp.receivedBy("nora@example.com").map(summary)).toEqual([
    ["REQUEST", "1", "https://meet.example.com/ada"],
  ]);
  expect((await ada.api.team.list()).people.filter(({ hasLeftWork }) => hasLeftWork)).toEqual([]);
});

test("a call that awaits its outcome moves without any mail", async () => {
  const { ctx, maren, ada, setNow, hostName } = await busyAgency();
  setNow(THURSDAY);
  const mails = await ctx.db.$count(outbox);
  expect(await ada.api.team.describeDuties({ id: maren.userId })).toMatchObject({
    upcomingCalls: 0,
    callsAwaitingOutcome: 1,
  });

  await ada.api.team.deactivate({ id: maren.userId });

  expect(await hostName()).toBe("Ada Park");
  expect(await ctx.db.$count(outbox)).toBe(mails);
});

test("what an earlier version left with a deactivated host keeps its hour, and can be handed over", async () => {
  const { ctx, api, maren, ada, linkToken, hostName } = await busyAgency();
  await expect(ada.api.team.handOver({ id: maren.userId })).rejects.toMatchObject({ status: 409 });
  await setHours(ada, { weekly: (await maren.api.booking.availability.getMine()).weekly });
  await ctx.db.update(users).set({ role: null }).where(eq(users.id, maren.userId));

  const offered = startsOf(await api.booking.links.listSlots({ token: linkToken, window: week }));
  expect(offered).toContainEqual(new Date(THURSDAY));
  expect(offered).not.toContainEqual(WEDNESDAY);
  expect((await ada.api.team.list()).people).toMatchObject([
    { hasLeftWork: false },
    { hasLeftWork: true },
  ]);

  await ada.api.team.handOver({ id: maren.userId });

  expect(await hostName()).toBe("Ada Park");
  expect((await ada.api.team.list()).people).toMatchObject([
    { hasLeftWork: false },
    { hasLeftWork: false },
  ]);
});

test("a successor without hours gets none while another host has some, and guests book with that host", async () => {
  const { api, maren, ada, call, linkToken, addAdmin, hostName, smtp, deliver } =
    await busyAgency();
  const bea = await addAdmin("Bea Lund", "bea@example.com");
  await setHours(bea, { weekly: (await maren.api.booking.availability.getMine()).weekly });
  await ada.api.team.deactivate({ id: maren.userId });
  const timeZone = "America/Chicago";

  const { callToken } = await api.booking.links.book({
    token: linkToken,
    start: "2027-03-05T15:00:00Z",
    timeZone,
  });
  await api.booking.guestCall.move({ token: call.token, start: THURSDAY, timeZone });
  await deliver();

  expect((await ada.api.booking.availability.getMine()).weekly).toEqual([]);
  expect((await api.booking.guestCall.get({ token: callToken })).call.hostName).toBe("Bea Lund");
  expect(await hostName()).toBe("Bea Lund");
  expect(smtp.receivedBy(ada.email).map((mail) => field(mail, "METHOD"))).toEqual([
    "REQUEST",
    "CANCEL",
  ]);
});

test("a new host updates all three calendars under one UID, and the reminders name that host", async () => {
  const { ctx, maren, ada, call, smtp, deliver, setNow } = await busyAgency();
  setNow("2027-03-02T15:00:00Z");
  await sendDueReminders(ctx);

  await maren.api.booking.calls.changeHost({ id: call.id, userId: ada.userId });
  await deliver();

  const update = [["REQUEST", "1", "https://meet.example.com/ada"]];
  expect(smtp.receivedBy("nora@example.com").map(summary)).toEqual(update);
  expect(smtp.receivedBy(ada.email).map(summary)).toEqual(update);
  const [release] = smtp.receivedBy(maren.email);
  expect(summary(release).slice(0, 2)).toEqual(["CANCEL", "1"]);
  expect(release.invitation).not.toContain("nora@example.com");
  expect(smtp.received.map((mail) => field(mail, "UID"))).toEqual(
    Array(3).fill(`${call.id}@alongside`),
  );

  setNow("2027-03-03T14:00:00Z");
  await sendDueReminders(ctx);
  await deliver();
  expect(smtp.received.at(-1).text).toMatch(/Ada Park is coming up[^]*meet\.example\.com\/ada/);
});

test("the same host, the same time and a second cancellation mail nobody", async () => {
  const { ctx, maren, call } = await busyAgency();
  const { changeHost, move, cancel } = maren.api.booking.calls;
  const { id } = call;
  const mails = await ctx.db.$count(outbox);

  await changeHost({ id, userId: maren.userId });
  await changeHost({ id, userId: maren.userId, start: bookingForm.start });
  await move({ id, start: bookingForm.start });
  expect(await ctx.db.$count(outbox)).toBe(mails);

  await cancel({ id });
  await cancel({ id });
  expect(await ctx.db.$count(outbox)).toBe(mails + 2);
});

test("a no-show can be offered a new time after the host has left", async () => {
  const { maren, ada, call, setNow } = await busyAgency();
  setNow(THURSDAY);
  await ada.api.booking.calls.recordOutcome({ id: call.id, outcome: "no_show" });
  await ada.api.team.deactivate({ id: maren.userId });

  expect(await ada.api.booking.links.offerRebooking({ callId: call.id })).toMatchObject({
    guestEmail: "nora@example.com",
  });
});
