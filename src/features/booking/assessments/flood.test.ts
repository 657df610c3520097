import { isNotNull } from "drizzle-orm";
import { expect, test } from "vitest";
import { plainName } from "~/platform/mail/plain-name";
import { DAY_MS, HOUR_MS } from "~/platform/time/durations";
import { bookingForm, createMailingAgency, tokenOf } from "~/testing/booking";
import { sendDueReminders } from "../calls/reminders.server";
import { calls } from "../tables.server";
import { forgetNetworks } from "./fair-share.server";

async function openAgency() {
  const agency = await createMailingAgency();
  const window = { from: "2027-03-03T00:00:00Z", to: "2027-03-20T00:00:00Z" };
  const { slots } = await agency.api.booking.availability.listSlots(window);
  const times = slots.filter((_, at) => at % 2 === 0).map(({ start }) => start.toISOString());
  const book = (network, more) =>
    agency
      .visitor(network)
      .rpc.booking.assessments.book({ ...bookingForm, start: times.shift(), ...more });
  const mailTo = (address) =>
    agency.smtp.received.filter(({ recipients }) =>
      recipients.some((one) => one.startsWith(address)),
    );
  return { ...agency, times, book, mailTo };
}

test("a flood from one network gets three times, and a real founder still books and is in the queue", async () => {
  const { book, ctx, api, admin } = await openAgency();
  const spam = (n) => ({ lastName: "Spam", email: `spam.${n}@example.com`, requestId: "again" });
  const flood = await Promise.all(
    Array.from({ length: 29 }, (_, n) => book("203.0.113.9", spam(n))),
  );
  expect(flood.filter(({ start }) => start)).toHaveLength(3);

  const place = flood.findIndex(({ start }) => !start);
  expect(await book("203.0.113.9", spam(place))).toEqual(flood[place]);
  expect(
    await api.booking.assessments.getConfirmation({ token: tokenOf(flood[place]) }),
  ).toMatchObject({ call: null, isOverShare: true });

  expect((await book("198.51.100.7")).start).toBeInstanceOf(Date);
  expect(await ctx.db.$count(calls)).toBe(4);
  const { rows } = await admin.api.insights.getQueue({ limit: 50 });
  expect(rows.filter(({ title }) => title.includes("Nora Quill"))).toHaveLength(1);
});

test("one email address holds two calls, until one is canceled or over, unless a script with a key books", async () => {
  const { book, ctx, api, admin, visitor, times, advance } = await openAgency();
  const isReserved = async (network) => (await book(network)).start !== null;
  expect([
    await isReserved("203.0.113.1"),
    await isReserved("203.0.113.2"),
    await isReserved("203.0.113.3"),
  ]).toEqual([true, true, false]);

  const [{ token }] = await ctx.db.select().from(calls);
  await api.booking.guestCall.cancel({ token });
  expect(await isReserved("203.0.113.4")).toBe(true);

  const { key } = await admin.api.accounts.apiKeys.create({ name: "Website", isReadOnly: false });
  const byScript = await visitor().fetch("/api/v1/bookings", {
    method: "POST",
    headers: { authorization: `Bearer ${key}`, "content-type": "application/json" },
    body: JSON.stringify({ ...bookingForm, start: times.shift() }),
  });
  expect((await byScript.json()).start).toEqual(expect.any(String));

  const remembered = () =>
    forgetNetworks(ctx).then(() => ctx.db.$count(calls, isNotNull(calls.bookedFrom)));
  expect(await remembered()).toBe(2);
  advance(4 * DAY_MS);
  times.splice(0, times.length - 1);
  expect([await remembered(), await isReserved("203.0.113.5")]).toEqual([0, true]);
});

test("no form repeats a visitor's text to a stranger", async () => {
  const { book, api, ctx, deliver, mailTo, advance, times } = await openAgency();
  const scam = {
    firstName: "www.scam.test pays you",
    lastName: "scam",
    businessName: "scam",
    email: "stranger@example.com",
  };
  await book("203.0.113.9", scam);
  await book("203.0.113.9", { ...scam, start: undefined });
  await api.site.requestResource({ ...scam, resource: "video-masterclass" });
  await api.my.requestLink(scam);
  await api.billing.placeOrder({
    ...scam,
    packageSlug: "starter",
    requestId: "one",
    acceptsTerms: true,
  });
  await deliver();
  advance(DAY_MS + 2 * HOUR_MS);
  await sendDueReminders(ctx);
  const [{ token }] = await ctx.db.select().from(calls);
  await deliver();
  await api.booking.guestCall.move({ token, start: times.pop(), timeZone: "UTC" });
  await deliver();

  expect(mailTo("stranger")).toHaveLength(7);
  expect(JSON.stringify(mailTo("stranger"))).not.toMatch(/scam|pays you/);
  expect(mailTo("maren")[0].subject).toContain("www.scam.test");
});

test.each([
  ["Nora", "Nora"],
  [" Mary Ann", "Mary"],
  ["D’Arcy", "D’Arcy"],
  ["Anne-Sophie", "Anne-Sophie"],
  ["Zoe\u0308", "Zoe\u0308"],
  ["さくら", "さくら"],
  ["scam.test", ""],
  ["call-us-now", ""],
  ["5550100", ""],
  ["您的账户已被冻结请联系", ""],
])("mail calls %s “%s”", (typed, plain) => {
  expect(plainName(typed)).toBe(plain);
});

test("forms mail one inbox five times a day, the rest waits, and the host hears of everything", async () => {
  const { book, api, ctx, deliver, mailTo, advance, times } = await openAgency();
  await book("203.0.113.9", { start: times.pop() });
  const [{ token }] = await ctx.db.select().from(calls);
  await Promise.all(
    [1, 2, 3, 4].map((n) =>
      book(`203.0.113.${n}`, { email: `nora+${n}@example.com`, start: undefined }),
    ),
  );
  await deliver();
  for (let n = 0; n < 7; n++) {
    await api.booking.guestCall.move({ token, start: times.pop(), timeZone: "UTC" });
    await deliver();
  }
  expect([mailTo("nora").length, mailTo("maren").length]).toEqual([5, 8]);

  const late = await book("198.51.100.7", { email: "nora+late@example.com", start: times[0] });
  expect(await api.booking.assessments.getConfirmation({ token: tokenOf(late) })).toMatchObject({
    isMailed: false,
  });

  advance(DAY_MS - 1);
  await deliver();
  expect(mailTo("nora")).toHaveLength(5);
  advance(1);
  await deliver();
  // Of the moves, only the last is still news.
  expect(mailTo("nora").slice(5)).toMatchObject([
    { subject: expect.stringContaining("has moved") },
    { subject: expect.stringContaining("is booked") },
  ]);
});
