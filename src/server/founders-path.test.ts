import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { addAssistant } from "~/features/assistants/roster/invite-assistant.server";
import { calls, processes } from "~/features/booking/tables.server";
import { bookingForm, createMailingAgency, tokenOf } from "~/testing/booking";
import { editFor } from "~/testing/writes/row";

const THURSDAY = "2027-03-04T15:00:00Z";
const FRIDAY = "2027-03-05T15:00:00Z";
const AFTER_THE_CALL = "2027-03-03T17:00:00Z";
const notFound = { status: 404 };

async function frontDoor() {
  const agency = await createMailingAgency();
  const owner = agency.admin.api;
  const { assessments } = agency.api.booking;
  return {
    ...agency,
    owner,
    async book(changes: Partial<Parameters<typeof assessments.book>[0]> = {}) {
      const receipt = await assessments.book({ ...bookingForm, ...changes });
      const [call] = await agency.ctx.db
        .select()
        .from(calls)
        .where(eq(calls.assessmentId, receipt.id));
      return { ...call, ref: tokenOf(receipt) };
    },
    async mailTo(address: string) {
      await agency.deliver();
      return agency.smtp.receivedBy(address);
    },
    async queued(kind: string) {
      const { rows } = await owner.insights.getQueue({ limit: 50 });
      return rows.filter(({ key }) => key.startsWith(`${kind}:`));
    },
    async setHours(changes: object) {
      const { availability } = owner.booking;
      await availability.setMine({ ...(await availability.getMine()), ...changes });
    },
  };
}

type Received = { text: string; invitation: string };
const field = (mail: Received, name: string) =>
  new RegExp(`^${name}[:;](.*)`, "m").exec(mail.invitation.replace(/\r?\n /g, ""))?.[1];
const linkIn = (mail: Received) => ({ token: /\/call\/([\w-]+)/.exec(mail.text)?.[1] ?? "" });

test("an address that is corrected twice gets the invitation, and every earlier link stops", async () => {
  const { api, owner, book, mailTo } = await frontDoor();
  const { id, clientId, hostId, token, ref } = await book({ email: "nora@exmaple.example.com" });
  const { link } = await owner.booking.links.send({ clientId, hostId, kind: "check_in" });

  await owner.clients.update({ id: clientId, email: "norah@example.com" });
  const [second] = await mailTo("norah@example.com");
  const where = { id: clientId, viewerZone: "UTC" };
  await owner.clients.edit(await editFor(owner.clients.edit, { email: "nora@example.com" }, where));
  await owner.booking.calls.move({ id, start: THURSDAY });

  const mails = await mailTo("nora@example.com");
  expect(mails.map((mail) => field(mail, "DTSTART"))).toEqual([
    "20270303T150000Z",
    "20270304T150000Z",
  ]);
  expect(await mailTo("nora@exmaple.example.com")).toEqual([]);
  expect(await mailTo("norah@example.com")).toHaveLength(1);
  const { guestCall, assessments, links } = api.booking;
  expect((await guestCall.get(linkIn(mails[0]))).call.canChange).toBe(true);
  await expect(guestCall.get({ token })).rejects.toMatchObject(notFound);
  await expect(guestCall.get(linkIn(second))).rejects.toMatchObject(notFound);
  await expect(assessments.getConfirmation({ token: ref })).rejects.toMatchObject(notFound);
  await expect(links.get({ token: link.split("/").at(-1) })).rejects.toMatchObject(notFound);
});

test("Resend keeps the link, another edit mails nobody, and a canceled call has nothing to resend", async () => {
  const { owner, book, mailTo } = await frontDoor();
  const { id, clientId, token } = await book();

  await owner.clients.update({ id: clientId, otherEmails: ["nora@work.example.com"] });
  await owner.booking.calls.resend({ id });

  expect((await mailTo("nora@example.com")).map(linkIn)).toEqual([{ token }, { token }]);
  await owner.booking.calls.cancel({ id });
  await expect(owner.booking.calls.resend({ id })).rejects.toMatchObject({ status: 409 });
});

test("a form fills a lead's blanks and overwrites nothing, and fills nothing after that stage", async () => {
  const { owner, book } = await frontDoor();
  await book({ start: null, lastName: "", hoursNeeded: "About 20 a month" });

  const { clientId: id } = await book({
    firstName: "Eleanor",
    businessName: "Quill Paper",
    phone: "312 555 0142",
    hoursNeeded: "About 80 a month",
  });
  await book({ start: null, websiteUrl: "stranger.example.com" });

  expect(await owner.clients.get({ id })).toMatchObject({
    firstName: "Nora",
    lastName: "Quill",
    businessName: "Quill Paper",
    phone: "+13125550142",
    hoursNeeded: "About 20 a month",
    websiteUrl: null,
  });
  expect((await owner.clients.list({ q: "Quill Paper" })).items).toMatchObject([{ id }]);
});

test("a lead with one name and no zone is invited in the zone of a later form", async () => {
  const { owner, book } = await frontDoor();
  const { id } = await owner.clients.add({ firstName: "Nora", email: "nora@example.com" });

  const { hostId, guestName } = await book({ lastName: "" });

  expect(guestName).toBe("Nora");
  expect(
    await owner.booking.calls.schedule({ clientId: id, hostId, kind: "check_in", start: FRIDAY }),
  ).toMatchObject({ guestName: "Nora", guestTimeZone: "America/Chicago" });
});

test("a second booking is named in the mail and the queue, but on no page, until one is canceled", async () => {
  const { api, book, mailTo, queued } = await frontDoor();
  const first = await book();
  const second = await book({ start: THURSDAY });

  expect((await mailTo("nora@example.com"))[1].text).toMatch(/also have an assessment on Mar 3/);
  const page = await api.booking.assessments.getConfirmation({ token: second.ref });
  expect(JSON.stringify(page)).not.toMatch(new RegExp(`${first.token}|2027-03-03`));
  expect(await queued("booked-twice")).toMatchObject([
    { title: "Ask Nora Quill which call to keep" },
  ]);

  await api.booking.guestCall.cancel({ token: second.token });

  expect((await mailTo("nora@example.com"))[2].text).toMatch(/still have an assessment on Mar 3/);
  expect([...(await queued("booked-twice")), ...(await queued("new-time"))]).toEqual([]);
});

test("a held call stops the clock of every earlier form without logging a reply, until it is undone", async () => {
  const { owner, book, queued, setNow } = await frontDoor();
  await book({ start: null });
  const { id, clientId } = await book();
  setNow(AFTER_THE_CALL);

  await owner.booking.calls.recordOutcome({ id, outcome: "held" });

  expect(await queued("reply")).toEqual([]);
  expect(JSON.stringify(await owner.clients.listActivities({ clientId }))).not.toContain("Replied");
  await owner.booking.calls.recordOutcome({ id, outcome: "booked" });
  expect(await queued("reply")).toHaveLength(2);
});

test("a no-show needs a new time until it is rebooked, and again when that is canceled", async () => {
  const { api, owner, book, queued, setNow } = await frontDoor();
  const { id, clientId } = await book();
  setNow(AFTER_THE_CALL);

  await owner.booking.calls.recordOutcome({ id, outcome: "no_show" });
  expect(await queued("new-time")).toMatchObject([
    { title: "Find a new time for Nora Quill", status: "No-show" },
  ]);
  expect((await owner.booking.calls.forClient({ clientId })).needsNewTime).toBe(true);

  const { token } = await book({ start: FRIDAY });
  expect(await queued("new-time")).toEqual([]);

  await api.booking.guestCall.cancel({ token });
  expect(await queued("new-time")).toMatchObject([{ status: "Canceled" }]);

  await owner.clients.update({ id: clientId, isArchived: true });
  expect(await queued("new-time")).toEqual([]);
});

test.each([
  ["0412 345 678", "Australia/Sydney", "+61412345678"],
  ["098765 43210", "Asia/Kolkata", "+919876543210"],
  ["020 7946 0142", "Europe/London", "+442079460142"],
  ["(312) 555-0142", "Europe/London", "+13125550142"],
  ["312 555 0142", "UTC", "+13125550142"],
])("%s typed in %s is %s", async (phone, timeZone, stored) => {
  const { owner, book } = await frontDoor();

  const { clientId } = await book({ phone, timeZone });

  expect((await owner.clients.get({ id: clientId })).phone).toBe(stored);
});

test("another country's number without its code is refused rather than made American", async () => {
  const { book } = await frontDoor();

  await expect(book({ phone: "0412 345 678" })).rejects.toMatchObject({ status: 400 });
});

test("when mail is sent from a host's own address, that host does not organize new calls", async () => {
  const { addAdmin, owner, book, mailTo } = await frontDoor();
  const earlier = await book();
  await addAdmin("Ada Lane", "hello@example.com");

  await book({ email: "omar@example.com", start: THURSDAY });
  await owner.booking.calls.move({ id: earlier.id, start: FRIDAY });

  expect(field((await mailTo("omar@example.com"))[0], "ORGANIZER")).toMatch(/mailto:calendar@/i);
  expect(field((await mailTo("nora@example.com"))[1], "ORGANIZER")).toMatch(/mailto:hello@/i);
});

test("a day off, or shorter hours, names the calls that it covers", async () => {
  const { owner, book, setHours } = await frontDoor();
  const { id } = await book();
  await book({ email: "omar@example.com", start: THURSDAY });
  async function coveredBy(ranges: { from: string; to: string }[]) {
    await setHours({ overrides: [{ startsOn: "2027-03-03", endsOn: "2027-03-03", ranges }] });
    return owner.booking.availability.listMyCallsOnDaysOff();
  }

  expect(await coveredBy([])).toMatchObject([{ id, guestName: "Nora Quill" }]);
  expect(await coveredBy([{ from: "13:00", to: "15:00" }])).toMatchObject([{ id }]);
  expect(await coveredBy([{ from: "09:00", to: "12:00" }])).toEqual([]);
});

test("a meeting link that is added, changed and removed updates the invitation each time", async () => {
  const { book, mailTo, setHours } = await frontDoor();
  await book();

  await setHours({ meetingUrl: "https://meet.example.com/a" });
  await setHours({ noticeHours: 6 });
  await setHours({ meetingUrl: "https://meet.example.com/b" });
  await setHours({ meetingUrl: null });

  for (const address of ["nora@example.com", "maren@example.com"]) {
    const mails = await mailTo(address);
    expect(mails.map((mail) => [field(mail, "SEQUENCE"), field(mail, "LOCATION")])).toEqual([
      ["0", undefined],
      ["1", "https://meet.example.com/a"],
      ["2", "https://meet.example.com/b"],
      ["3", undefined],
    ]);
  }
});

test("a new call has the length of its kind, and a stored one keeps its own when it moves", async () => {
  const { ctx, owner, book } = await frontDoor();
  const { clientId, hostId } = await book();
  const { schedule, move, listSlots } = owner.booking.calls;
  const request = { clientId, hostId, kind: "onboarding" } as const;

  const { id, endsAt } = await schedule({ ...request, start: THURSDAY });

  expect(endsAt).toEqual(new Date("2027-03-04T16:00:00Z"));
  await expect(schedule({ ...request, start: "2027-03-03T14:30:00Z" })).rejects.toMatchObject({
    code: "SLOT_TAKEN",
  });
  const slots = await listSlots({ ...request, from: FRIDAY, to: "2027-03-06T00:00:00Z" });
  expect(slots.at(-1)?.start).toEqual(new Date("2027-03-05T21:00:00Z"));

  await ctx.db
    .update(calls)
    .set({ endsAt: new Date("2027-03-04T15:30:00Z") })
    .where(eq(calls.id, id));
  expect((await move({ id, start: FRIDAY })).endsAt).toEqual(new Date("2027-03-05T15:30:00Z"));
});

test("an interview's candidate follows the call, and never gets the client's address or link", async () => {
  const { api, admin, owner, book, mailTo } = await frontDoor();
  const { clientId, hostId } = await book();
  const candidate = await addAssistant(admin.ctx, {
    name: "Inés Montoya",
    email: "ines@example.com",
  });
  const request = { clientId, hostId, candidateId: candidate.id };
  const timeZone = "America/Chicago";

  const { link } = await owner.booking.links.send({ ...request, kind: "interview" });
  const { callToken: token } = await api.booking.links.book({
    token: link.split("/").at(-1),
    start: THURSDAY,
    timeZone,
  });
  await api.booking.guestCall.move({ token, start: FRIDAY, timeZone });
  await api.booking.guestCall.cancel({ token });

  const mails = (await mailTo("ines@example.com")).filter((mail) => mail.invitation);
  expect(mails.map((mail) => [field(mail, "METHOD"), field(mail, "DTEND")])).toEqual([
    ["REQUEST", "20270304T154500Z"],
    ["REQUEST", "20270305T154500Z"],
    ["CANCEL", "20270305T154500Z"],
  ]);
  expect(mails.map((mail) => mail.text + mail.invitation).join()).not.toMatch(/nora@|\/call\//);
  await expect(
    owner.booking.calls.schedule({ ...request, kind: "check_in", start: FRIDAY }),
  ).rejects.toMatchObject({ status: 400 });
});

test("a stranger's thank-you page never shows a call that is later arranged for that address", async () => {
  const { api, owner, book, advance } = await frontDoor();
  const pageOf = ({ ref }) => api.booking.assessments.getConfirmation({ token: ref });
  const first = await book();
  const { clientId, hostId } = first;
  const schedule = async (start: string) => {
    advance(1000);
    return owner.booking.calls.schedule({ clientId, hostId, kind: "assessment", start });
  };

  await api.booking.guestCall.cancel(first);
  await schedule(THURSDAY);
  expect((await pageOf(first)).call).toMatchObject({ token: first.token, status: "cancelled" });

  const withoutTime = await book({ start: undefined });
  await owner.clients.changeMany({ ids: [clientId], isArchived: true });
  await schedule(FRIDAY);
  expect((await pageOf(withoutTime)).call).toBeNull();
  expect((await owner.clients.get({ id: clientId })).archivedAt).toBeNull();
});

test.each([[["no_show"]], [["booked", "no_show"]]] as const)(
  "a call that was marked held by mistake, and then %s, needs a new time",
  async (corrections) => {
    const { owner, book, queued, setNow } = await frontDoor();
    const { id } = await book();
    setNow(AFTER_THE_CALL);
    await owner.booking.calls.recordOutcome({ id, outcome: "held" });

    for (const outcome of corrections) await owner.booking.calls.recordOutcome({ id, outcome });

    expect(await queued("new-time")).toMatchObject([{ status: "No-show" }]);
  },
);

test("when one of two held calls is undone, the other keeps the stage, the replies and the ten days", async () => {
  const { ctx, owner, book, queued, setNow } = await frontDoor();
  const [first, second] = [await book(), await book({ start: THURSDAY })];
  setNow(FRIDAY);
  for (const { id } of [first, second]) {
    await owner.booking.calls.recordOutcome({ id, outcome: "held" });
  }

  await owner.booking.calls.recordOutcome({ id: first.id, outcome: "no_show" });

  expect([...(await queued("reply")), ...(await queued("new-time"))]).toEqual([]);
  expect(await ctx.db.select().from(processes)).toMatchObject([{ startsOn: "2027-03-04" }]);
  expect((await owner.clients.get({ id: first.clientId })).stage).toBe("assessment_completed");
});

test("the queue names the call that was missed, not a second booking that was canceled before it", async () => {
  const { api, owner, book, queued, setNow } = await frontDoor();
  const { id } = await book();
  await api.booking.guestCall.cancel(await book({ start: THURSDAY }));
  setNow(AFTER_THE_CALL);

  await owner.booking.calls.recordOutcome({ id, outcome: "no_show" });

  expect(await queued("new-time")).toMatchObject([{ key: `new-time:${id}`, status: "No-show" }]);
});

test("after a merge, the call under the mistyped address follows once that address is removed", async () => {
  const { api, owner, book, mailTo, queued } = await frontDoor();
  const mistyped = await book({ email: "nora@exmaple.example.com" });
  const { clientId: keptId } = await book({ start: THURSDAY });

  await owner.workflows.mergeClients({ keptId, mergedId: mistyped.clientId, take: [] });
  await owner.clients.update({ id: keptId, otherEmails: [] });

  expect(await queued("booked-twice")).toHaveLength(1);
  const [, resent] = await mailTo("nora@example.com");
  expect(field(resent, "DTSTART")).toBe("20270303T150000Z");
  await expect(api.booking.guestCall.get(mistyped)).rejects.toMatchObject(notFound);
});

test("an interview's candidate is told of a new host, and loses the former host's meeting link", async () => {
  const { addAdmin, admin, owner, book, mailTo, setHours } = await frontDoor();
  await setHours({ meetingUrl: "https://meet.example.com/maren" });
  const { clientId, hostId } = await book();
  const ines = await addAssistant(admin.ctx, { name: "Inés Montoya", email: "ines@example.com" });
  const request = { clientId, hostId, kind: "interview", candidateId: ines.id } as const;
  const { id } = await owner.booking.calls.schedule({ ...request, start: THURSDAY });
  await mailTo("ines@example.com");
  const ada = await addAdmin("Ada Lane", "ada@example.com");

  await owner.booking.calls.changeHost({ id, userId: ada.ctx.actor.userId });

  const mails = (await mailTo("ines@example.com")).filter((mail) => mail.invitation);
  expect(mails.map((mail) => field(mail, "LOCATION"))).toEqual([
    "https://meet.example.com/maren",
    undefined,
  ]);
  expect(mails[1].text).toContain("Ada Lane is the host");
});
