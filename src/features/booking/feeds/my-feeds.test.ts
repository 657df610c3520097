import { expect, test } from "vitest";
import { outbox } from "~/platform/tables.server";
import { createTestAgency } from "~/testing/agency";
import { bookingForm } from "~/testing/booking";
import { calendarOf, startFeedServer } from "~/testing/calendar";
import { busyTimes, calls, feeds } from "../tables.server";
import { refreshFeeds } from "./refresh-feeds.server";

async function connectedAgency(firstFile) {
  const agency = await createTestAgency({ env: { ALLOW_PRIVATE_FEEDS: "true" } });
  const admin = await agency.addAdmin();
  const feed = { file: firstFile };
  const { url } = await startFeedServer((_, response) => response.end(feed.file));
  await admin.api.booking.feeds.add({ address: `${url}/private-7f3a.ics` });
  return { ...agency, admin, feed };
}

const morning = { from: "2027-03-03T14:00:00Z", to: "2027-03-03T16:00:00Z" };
const times = ({ slots }) => slots.map(({ start }) => start.toISOString().slice(11, 16));

test("her busy times block slots, and stay in force while the feed fails, of which she is told once", async () => {
  const { api, ctx, admin, feed } = await connectedAgency(
    calendarOf("UID:a SUMMARY:Dentist DTSTART:20270303T144500Z DURATION:PT30M"),
  );
  const offered = async () => times(await api.booking.availability.listSlots(morning));
  expect(await offered()).toEqual(["14:00", "15:30"]);
  await expect(api.booking.assessments.book(bookingForm)).rejects.toMatchObject({
    code: "SLOT_TAKEN",
  });
  const stored = [await ctx.db.select().from(feeds), await ctx.db.select().from(busyTimes)];
  expect(JSON.stringify(stored)).not.toMatch(/Dentist|private-7f3a/);

  feed.file = "<html>Sign in</html>";
  await refreshFeeds(ctx);
  await refreshFeeds(ctx);
  expect(await offered()).toEqual(["14:00", "15:30"]);
  expect(await ctx.db.select().from(outbox)).toMatchObject([
    { toAddress: "maren@example.com", subject: "We couldn’t read your calendar at 127.0.0.1" },
  ]);
  expect(await admin.api.booking.feeds.listMine()).toMatchObject([
    { busyCount: 1, problem: expect.stringContaining("web page") },
  ]);

  feed.file = calendarOf("UID:a DTSTART:20270303T140000Z DURATION:PT1H");
  await refreshFeeds(ctx);
  expect(await offered()).toEqual(["15:00", "15:30"]);
  const [{ id, problem }] = await admin.api.booking.feeds.listMine();
  expect(problem).toBeNull();

  await admin.api.booking.feeds.remove({ id });
  expect(await offered()).toHaveLength(4);
});

test("the host is told once of a series that cannot be read, while new events go on blocking", async () => {
  const odd = "UID:a DTSTART;TZID=Mars:20270105T100000 DURATION:PT1H RRULE:FREQ=WEEKLY";
  const { api, ctx, admin, feed } = await connectedAgency(calendarOf(odd));
  const unread =
    "An event that starts on Jan 5, 2027 is in a time zone that we don’t know, “Mars”. Clients can book over it.";

  feed.file = calendarOf("UID:b DTSTART:20270303T140000Z DURATION:PT1H", odd);
  await refreshFeeds(ctx);
  expect(times(await api.booking.availability.listSlots(morning))).toEqual(["15:00", "15:30"]);
  expect(await admin.api.booking.feeds.listMine()).toMatchObject([{ problem: null, unread }]);
  feed.file = calendarOf();
  await refreshFeeds(ctx);

  expect(await admin.api.booking.feeds.listMine()).toMatchObject([{ unread: null }]);
  expect(await ctx.db.select().from(outbox)).toMatchObject([
    { subject: "We couldn’t read all of your calendar at 127.0.0.1" },
  ]);
});

test("a call of ours that comes back through her feed blocks neither its move nor its old time", async () => {
  const { api, ctx, admin, feed } = await connectedAgency(calendarOf());
  const hours = await admin.api.booking.availability.getMine();
  await admin.api.booking.availability.setMine({ ...hours, bufferMinutes: 15 });
  await api.booking.assessments.book(bookingForm);
  const [{ id, token }] = await ctx.db.select().from(calls);
  const at = "DTSTART:20270303T150000Z DTEND:20270303T153000Z";
  const forMoving = async () =>
    times(await api.booking.guestCall.listSlots({ token, window: morning }));

  feed.file = calendarOf(`UID:hidden ${at}`);
  await refreshFeeds(ctx);
  expect(await forMoving()).toEqual(["14:00", "14:30", "15:30"]);

  const wrapped = Buffer.from(`vCal-Uid\x01\0\0\0${id}@alongside\0`).toString("hex");
  feed.file = calendarOf(`UID:${id}@alongside ${at}`, `UID:040000008200E000${wrapped} ${at}`);
  await refreshFeeds(ctx);
  await api.booking.guestCall.move({ token, start: "2027-03-04T15:00:00Z", timeZone: "UTC" });
  expect(times(await api.booking.availability.listSlots(morning))).toHaveLength(4);
});

test("unless the operator allows it, a private address is refused beside its field and not kept", async () => {
  const { api } = await (await createTestAgency()).addAdmin();
  const { url, paths } = await startFeedServer((_, response) => response.end(calendarOf()));

  await expect(api.booking.feeds.add({ address: url })).rejects.toMatchObject({
    data: { fields: { address: expect.stringContaining("private network") } },
  });
  expect([paths, await api.booking.feeds.listMine()]).toEqual([[], []]);
});
