import { sql } from "drizzle-orm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { clients } from "~/features/clients/tables.server";
import { notifications } from "~/features/notifications/tables.server";
import { outbox } from "~/platform/tables.server";
import { createTestAgency } from "~/testing/agency";
import { bookingForm, createMailingAgency, tokenOf } from "~/testing/booking";
import { reserveCall } from "../calls/reserve-call.server";
import { assessments, calls } from "../tables.server";

const post = (caller, form) => caller.json("POST", "/api/v1/bookings", { ...bookingForm, ...form });

async function rowCounts({ db }) {
  const tables = { clients, assessments, calls, notifications, outbox };
  const counts = {};
  for (const [name, table] of Object.entries(tables)) counts[name] = await db.$count(table);
  return counts;
}

test("a booking makes the client, assessment, call, activity, notification and both invitations", async () => {
  const { admin, visitor, smtp, deliver } = await createMailingAgency();

  const reply = await post(visitor(), {
    email: " Nora@Example.com ",
    phone: "(415) 555-0132",
    businessName: "Quill Studio",
    websiteUrl: "quill.example.com",
    monthlyRevenue: "$10K to $25K",
    hoursNeeded: 40,
    primaryChallenges: ["Inbox", "Clients"],
    attribution: { utm_source: "Instagram", utm_campaign: "spring", landing_page: "/" },
  });
  await deliver();

  expect(reply).toMatchObject({
    status: 201,
    body: { start: "2027-03-03T15:00:00.000Z", end: "2027-03-03T15:30:00.000Z" },
  });
  const [client] = (await admin.api.clients.list({})).items;
  expect(await admin.api.clients.get({ id: client.id })).toMatchObject({
    firstName: "Nora",
    email: "nora@example.com",
    phone: "+14155550132",
    websiteUrl: "https://quill.example.com",
    hoursNeeded: "40",
    primaryChallenges: ["Inbox", "Clients"],
    stage: "assessment_scheduled",
    source: "instagram",
  });
  expect((await admin.api.booking.assessments.list({})).items).toMatchObject([
    {
      clientId: client.id,
      phone: "(415) 555-0132",
      attribution: { utm_source: "Instagram", utm_campaign: "spring", landing_page: "/" },
      replyDueAt: new Date("2027-03-03T12:00:00Z"),
      call: { status: "booked", startsAt: new Date("2027-03-03T15:00:00Z") },
    },
  ]);
  const timeline = await admin.api.clients.listActivities({ clientId: client.id });
  expect(timeline.items.map(({ description }) => description)).toEqual([
    "Moved from Lead to Assessment Scheduled",
    "Booked an assessment for Mar 3, 2027 at 10:00 AM (Eastern Time)",
  ]);
  expect((await admin.api.notifications.list()).items).toMatchObject([
    { type: "new_assessment", link: `/admin/crm/${client.id}` },
  ]);

  expect(smtp.received.map(({ recipients, subject }) => [recipients, subject])).toEqual([
    [["nora@example.com"], "Your assessment is booked for Mar 3, 2027 at 9:00 AM (Central Time)"],
    [["maren@example.com"], "New assessment: Nora Quill, Mar 3, 2027 at 10:00 AM (Eastern Time)"],
  ]);
  for (const { raw, invitation, html, text } of smtp.received) {
    expect(raw).toMatch(/Content-Type: text\/calendar; charset=utf-8; method=REQUEST/);
    expect(invitation).toContain("METHOD:REQUEST");
    expect(invitation).toContain("DTSTART:20270303T150000Z");
    expect(invitation).toMatch(/^ORGANIZER.*:mailto:hello@example.com/im);
    expect(invitation).toMatch(/^ATTENDEE.*:mailto:nora@example.com/im);
    expect(invitation).toMatch(/^ATTENDEE.*:mailto:maren@example.com/im);
    expect(html).toContain("Wednesday, Mar 3, 2027");
    expect(text).toContain("Wednesday, Mar 3, 2027");
  }
  expect(smtp.received[1].raw).not.toContain("/call/");
});

test("a new installation offers weekdays 9 to 5 in the agency's zone, before any admin exists", async () => {
  const agency = await createTestAgency();

  const { body } = await agency
    .visitor()
    .json("GET", "/api/v1/slots?from=2027-03-05&to=2027-03-08");

  expect(body.slots).toHaveLength(16);
  expect(body.slots[0]).toEqual({
    start: "2027-03-05T14:00:00.000Z",
    end: "2027-03-05T14:30:00.000Z",
  });
  expect(body.slots[15].end).toBe("2027-03-05T22:00:00.000Z");
  expect((await post(agency.visitor())).status).toBe(201);
});

test("when ten people book one time at once, one gets it and nine leave nothing behind", async () => {
  const agency = await createTestAgency();
  await agency.addAdmin();

  const replies = await Promise.all(
    Array.from({ length: 10 }, (_, n) =>
      post(agency.visitor(), { email: `founder${n}@example.com` }),
    ),
  );

  expect(replies.map(({ status }) => status).sort()).toEqual([201, ...Array(9).fill(409)]);
  expect(replies.find(({ status }) => status === 409).body).toEqual({
    code: "SLOT_TAKEN",
    message: "That time is no longer available. Please choose another.",
  });
  expect(await rowCounts(agency.ctx)).toEqual({
    clients: 1,
    assessments: 1,
    calls: 1,
    notifications: 1,
    outbox: 2,
  });
});

test("a failure at the very last step takes the whole booking back", async () => {
  const agency = await createTestAgency({ env: { LOG_LEVEL: "silent" } });
  await agency.addAdmin();
  const { db } = agency.ctx;
  await db.execute(
    sql`alter table outbox add constraint full_up check (to_address <> 'maren@example.com')`,
  );

  const reply = await post(agency.visitor()).finally(() =>
    db.execute(sql`alter table outbox drop constraint full_up`),
  );

  expect(reply.status).toBe(500);
  expect(JSON.stringify(reply.body)).not.toContain("outbox");
  expect(await rowCounts(agency.ctx)).toEqual({
    clients: 0,
    assessments: 0,
    calls: 0,
    notifications: 0,
    outbox: 0,
  });
});

test.each([
  ["with a time", bookingForm.start, 1],
  ["without a time", null, 0],
])("a repeated request %s books once and gets the first answer", async (_, start, callCount) => {
  const agency = await createTestAgency();
  const form = { start, requestId: "attempt-1" };

  const replies = await Promise.all([post(agency.visitor(), form), post(agency.visitor(), form)]);
  agency.advance(60_000);
  replies.push(await post(agency.visitor(), form));

  expect(replies[0].status).toBe(201);
  expect(replies).toEqual([replies[0], replies[0], replies[0]]);
  expect(await rowCounts(agency.ctx)).toMatchObject({
    assessments: 1,
    calls: callCount,
    outbox: 1,
  });
});

test("someone else's request id does not reveal their private link", async () => {
  const agency = await createTestAgency();

  const first = await post(agency.visitor(), { requestId: "1", start: null });
  const second = await post(agency.visitor(), {
    requestId: "1",
    start: null,
    email: "omar@example.com",
  });

  expect(second.status).toBe(201);
  expect(second.body.confirmationUrl).not.toBe(first.body.confirmationUrl);
});

test.each([
  ["inside a buffer", "2027-03-03T15:30:00Z"],
  ["off the half hour", "2027-03-04T15:10:00Z"],
  ["outside the host's hours", "2027-03-04T03:00:00Z"],
  ["on a Saturday", "2027-03-06T15:00:00Z"],
  ["inside the host's notice period", "2027-03-01T15:00:00Z"],
  ["in the past", "2027-02-26T15:00:00Z"],
  ["past the host's booking horizon", "2027-09-01T15:00:00Z"],
])("a time %s is refused", async (_, start) => {
  const agency = await createTestAgency();
  const { availability } = (await agency.addAdmin()).api.booking;
  await availability.setMine({ ...(await availability.getMine()), bufferMinutes: 15 });
  await post(agency.visitor());

  expect((await post(agency.visitor(), { email: "omar@example.com", start })).status).toBe(409);
});

test("the database itself refuses a call over another, and allows one straight after", async () => {
  const { ctx, visitor } = await createTestAgency();
  await post(visitor());
  const [{ id, ...call }] = await ctx.db.select().from(calls);
  const at = (from, to) =>
    reserveCall(ctx, {
      ...call,
      guestEmail: "omar@example.com",
      startsAt: new Date(`2027-03-03T${from}Z`),
      endsAt: new Date(`2027-03-03T${to}Z`),
    });

  await expect(at("15:29", "15:59")).rejects.toMatchObject({ code: "SLOT_TAKEN" });
  await expect(at("15:30", "16:00")).resolves.toMatchObject({ status: "booked" });
});

test("with two hosts a time takes two founders, but never one address twice", async () => {
  const agency = await createTestAgency();
  const first = await agency.addAdmin();
  const second = await agency.addAdmin("Ada Park", "ada@example.com");
  await second.api.booking.availability.setMine(await first.api.booking.availability.getMine());

  const statuses = [];
  for (const name of ["nora", "nora", "omar", "pia"]) {
    statuses.push((await post(agency.visitor(), { email: `${name}@example.com` })).status);
  }

  expect(statuses).toEqual([201, 409, 201, 409]);
});

test("booking with an existing client's address joins that client, and neither shows nor changes their record", async () => {
  const { admin, api, smtp, deliver } = await createMailingAgency();
  const privateDetails = {
    firstName: "Secretname",
    businessName: "Secret Business",
    phone: "415 555 0132",
  };
  await api.booking.assessments.book({ ...bookingForm, ...privateDetails, start: null });
  const [{ id }] = (await admin.api.clients.list({})).items;
  const before = await admin.api.clients.update({ id, stage: "active" });
  await deliver();
  smtp.received.length = 0;

  const receipt = await api.booking.assessments.book({
    ...bookingForm,
    email: "NORA@example.com",
    businessName: "Another Name",
    websiteUrl: "other.example.com",
    attribution: { utm_source: "podcast" },
  });
  await deliver();

  expect(await admin.api.clients.get({ id })).toEqual(before);
  expect((await admin.api.booking.assessments.list({ clientId: id })).total).toBe(2);
  const page = await api.booking.assessments.getConfirmation({ token: tokenOf(receipt) });
  const call = await api.booking.guestCall.get({ token: page.call.token });
  const [{ text, invitation }] = smtp.receivedBy("nora@example.com");
  expect(JSON.stringify([receipt, page, call, text, invitation])).not.toMatch(
    new RegExp(`Secret|555.?0132|${id}`),
  );
});

test("without a time the client stays a lead, a reply is due, and the email says that we will write", async () => {
  const { admin, api, smtp, deliver } = await createMailingAgency();

  await api.booking.assessments.book({ ...bookingForm, start: undefined });
  await deliver();

  expect((await admin.api.clients.list({})).items).toMatchObject([{ stage: "lead" }]);
  expect((await admin.api.booking.assessments.list({ view: "no_call" })).items).toMatchObject([
    { call: null, repliedAt: null },
  ]);
  expect(smtp.received).toMatchObject([
    { subject: "We received your assessment request", invitation: undefined },
  ]);
});

test("what the visitor types stays text in the email, its headers and the invitation", async () => {
  const { visitor, smtp, deliver } = await createMailingAgency();

  await post(visitor(), {
    firstName: '<b>Nora</b>"\r\nBcc: spy@example.com',
    lastName: "Quill;,\\\r\nEND:VEVENT\nATTENDEE:mailto:spy@example.com",
  });
  await deliver();

  expect(smtp.received.map(({ recipients }) => recipients)).toEqual([
    ["nora@example.com"],
    ["maren@example.com"],
  ]);
  expect(smtp.received[1].html).toContain("&lt;b&gt;Nora&lt;/b&gt;");
  for (const { headers, html, invitation, to } of smtp.received) {
    expect(headers.has("bcc")).toBe(false);
    expect(to.value).toHaveLength(1);
    expect(html).not.toContain("<b>Nora");
    expect(invitation.match(/^END:VEVENT/gm)).toHaveLength(1);
    const attendees = invitation.match(/^ATTENDEE.*/gm).map((line) => line.replace(/"[^"]*"/g, ""));
    expect(attendees.map((line) => line.split(":").slice(1).join(":").toLowerCase())).toEqual([
      "mailto:nora@example.com",
      "mailto:maren@example.com",
    ]);
  }
});

test.each([
  [{ firstName: "  " }, "firstName", "Enter your first name"],
  [{ lastName: "x".repeat(81) }, "lastName", "Use at most 80 characters"],
  [{ email: "nora@example" }, "email", "This address needs an ending, such as .com"],
  [
    { email: "a@example.com, b@example.com" },
    "email",
    "Check this address: it should look like name@example.com",
  ],
  [{ timeZone: "Mars/Olympus" }, "timeZone", "Choose a time zone, such as America/New_York"],
  [{ start: "next Tuesday" }, "start", "Give a time in ISO 8601, such as 2027-03-09T14:00:00Z"],
  [{ websiteUrl: ":pw@example.com" }, "websiteUrl", "Enter a web address, such as example.com"],
  [{ websiteUrl: "javascript:alert(1)" }, "websiteUrl", "Enter a web address, such as example.com"],
  [{ phone: "call me" }, "phone", expect.stringContaining("Check this number")],
  [
    { leaveBlank: "https://spam.example.com" },
    "leaveBlank",
    expect.stringContaining("hidden field"),
  ],
])("%j is refused, naming the field, and nothing is saved", async (form, field, message) => {
  const agency = await createTestAgency();

  const { status, body } = await post(agency.visitor(), form);

  expect(status).toBe(400);
  expect(body.fields).toEqual({ [field]: message });
  expect(body.message).toContain(field);
  expect(await agency.ctx.db.$count(assessments)).toBe(0);
});

test("an odd value in any field is booked or refused, and never a server error", async () => {
  const agency = await createTestAgency({ env: { PUBLIC_RATE_LIMIT: "10000" } });
  const fields = [
    ...Object.keys(bookingForm),
    "phone",
    "businessName",
    "websiteUrl",
    "hoursNeeded",
    "requestId",
  ];
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("\0", "\ud800", "0000-01-01T00:00:00Z"),
  );
  const oddForm = fc.oneof(
    fc
      .tuple(fc.constantFrom(...fields), fc.oneof(text, fc.jsonValue()))
      .map(([field, value]) => ({ [field]: value })),
    text.map((value) => ({
      attribution: { utm_source: "x".repeat(299) + value },
      primaryChallenges: [value],
    })),
  );

  await fc.assert(
    fc.asyncProperty(oddForm, async (form) => {
      expect([201, 400]).toContain((await post(agency.visitor(), { start: null, ...form })).status);
    }),
    { seed: 7, numRuns: 120 },
  );
});

test("the owner filters assessments, marks one replied, and sees what was added for the review", async () => {
  const agency = await createTestAgency();
  const admin = await agency.addAdmin();
  const { book, saveReviewNotes } = agency.api.booking.assessments;
  const nora = await book({ ...bookingForm, attribution: { referrer: "https://www.google.com/" } });
  await book({ ...bookingForm, firstName: "Søren", email: "s@example.com", start: null });

  await saveReviewNotes({
    token: tokenOf(nora),
    socialLinks: "@quill\r\nlinkedin",
    tools: "Notion",
  });
  await admin.api.clients.setReplied({ enquiryId: nora.id, isReplied: true });

  const list = async (filter) => (await admin.api.booking.assessments.list(filter)).items;
  expect(await list({ view: "unanswered" })).toMatchObject([{ firstName: "Søren" }]);
  expect(await list({ q: "soren" })).toMatchObject([{ firstName: "Søren" }]);
  expect(await list({ view: "upcoming" })).toMatchObject([{ firstName: "Nora" }]);
  expect(await list({ view: "replied", source: "google.com" })).toMatchObject([
    { socialLinks: "@quill\nlinkedin", tools: "Notion" },
  ]);
  expect(await list({ q: "%" })).toEqual([]);
  expect(JSON.stringify(await list({}))).not.toContain(tokenOf(nora));
});

test("paging shows every assessment once, though all came in the same instant", async () => {
  const agency = await createTestAgency();
  const { list } = (await agency.addAdmin()).api.booking.assessments;
  for (let n = 0; n < 27; n++)
    await agency.api.booking.assessments.book({ ...bookingForm, start: null });

  const first = await list({});
  const second = await list({ cursor: first.nextCursor });

  expect([first.items.length, second.items.length, first.total, second.nextCursor]).toEqual([
    25,
    2,
    27,
    null,
  ]);
  expect(new Set([...first.items, ...second.items].map(({ id }) => id)).size).toBe(27);
});
