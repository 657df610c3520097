import { expect, test } from "vitest";
import { bookingForm, createMailingAgency, tokenOf } from "~/testing/booking";
import { calls } from "../tables.server";

async function bookedAgency() {
  const agency = await createMailingAgency();
  const { assessments, guestCall } = agency.api.booking;
  const receipt = await assessments.book(bookingForm);
  const { token } = (await assessments.getConfirmation({ token: tokenOf(receipt) })).call;
  return {
    ...agency,
    token,
    move: (start) => guestCall.move({ token, start, timeZone: "America/Chicago" }),
    cancel: () => guestCall.cancel({ token }),
  };
}

const field = (mail, name) => new RegExp(`^${name}:(.*)`, "m").exec(mail.invitation)[1];

test("book, move twice and cancel: one UID, a rising sequence, and a cancellation last", async () => {
  const { move, cancel, deliver, smtp } = await bookedAgency();

  await move("2027-03-04T15:00:00Z");
  await move("2027-03-05T16:30:00Z");
  await cancel();
  await deliver();

  for (const address of ["nora@example.com", "maren@example.com"]) {
    const mails = smtp.receivedBy(address);
    expect(
      mails.map((mail) => ["METHOD", "SEQUENCE", "DTSTART"].map((name) => field(mail, name))),
    ).toEqual([
      ["REQUEST", "0", "20270303T150000Z"],
      ["REQUEST", "1", "20270304T150000Z"],
      ["REQUEST", "2", "20270305T163000Z"],
      ["CANCEL", "3", "20270305T163000Z"],
    ]);
    expect(mails[3].raw).toContain("method=CANCEL");
  }
  expect(new Set(smtp.received.map((mail) => field(mail, "UID"))).size).toBe(1);
});

test("the link in the first mail opens the call as it is now, and never makes a second", async () => {
  const { api, ctx, move, deliver, smtp } = await bookedAgency();
  await deliver();
  const [, token] = /\/call\/([\w-]+)/.exec(smtp.received[0].text);

  await move("2027-03-04T15:00:00Z");
  await move("2027-03-04T15:00:00Z");

  expect((await api.booking.guestCall.get({ token })).call.startsAt).toEqual(
    new Date("2027-03-04T15:00:00Z"),
  );
  expect(await ctx.db.select().from(calls)).toMatchObject([{ sequence: 1 }]);
});

test("a move frees the old time, and the call's own buffer does not stand in its way", async () => {
  const { admin, api, move } = await bookedAgency();
  const { availability } = admin.api.booking;
  await availability.setMine({ ...(await availability.getMine()), bufferMinutes: 30 });

  await move("2027-03-03T15:30:00Z");
  await move("2027-03-04T15:00:00Z");

  await expect(
    api.booking.assessments.book({ ...bookingForm, email: "omar@example.com" }),
  ).resolves.toBeTruthy();
  await expect(move("2027-03-03T15:30:00Z")).rejects.toMatchObject({ code: "SLOT_TAKEN" });
});

test("a cancelled call frees its time, tells the admins once, and cannot be moved", async () => {
  const { admin, api, move, cancel } = await bookedAgency();

  await cancel();
  await cancel();

  const { items } = await admin.api.notifications.list();
  expect(items.filter(({ type }) => type === "call_cancelled")).toHaveLength(1);
  await expect(move("2027-03-04T15:00:00Z")).rejects.toMatchObject({ status: 409 });
  await expect(api.booking.assessments.book(bookingForm)).resolves.toBeTruthy();
});

test("a call that has begun can be neither moved nor cancelled", async () => {
  const { setNow, move, cancel } = await bookedAgency();

  setNow("2027-03-03T15:00:00Z");

  await expect(move("2027-03-05T15:00:00Z")).rejects.toMatchObject({ status: 409 });
  await expect(cancel()).rejects.toMatchObject({ status: 409 });
});

test("a confirmation that was still waiting when the call moved is never sent", async () => {
  const { advance, move, deliver, smtp } = await bookedAgency();

  advance(10 * 60_000);
  await move("2027-03-04T15:00:00Z");
  await deliver();

  expect(smtp.receivedBy("nora@example.com").map(({ subject }) => subject)).toEqual([
    "Your assessment has moved to Mar 4, 2027 at 9:00 AM (Central Time)",
  ]);
});

test("a GET changes nothing, and a wrong link finds nothing", async () => {
  const { api, ctx, token, visitor } = await bookedAgency();

  const input = encodeURIComponent(JSON.stringify({ json: { token } }));
  const response = await visitor().fetch(`/rpc/booking/guestCall/cancel?data=${input}`);

  expect(response.status).toBe(405);
  expect(await ctx.db.select().from(calls)).toMatchObject([{ status: "booked", sequence: 0 }]);
  await expect(api.booking.guestCall.get({ token: `${token}x` })).rejects.toMatchObject({
    status: 404,
  });
});
