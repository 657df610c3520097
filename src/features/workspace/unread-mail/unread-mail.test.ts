import { eq } from "drizzle-orm";
import { expect, onTestFinished, test } from "vitest";
import { parseConfig } from "~/platform/config.server";
import { markAsSample } from "~/platform/mail/outbox.server";
import { outbox, restores } from "~/platform/tables.server";
import { DAY_MS, MINUTE_MS } from "~/platform/time/durations";
import { jobs } from "~/server/jobs.server";
import { overwrite } from "~/testing/edits";
import { following } from "~/testing/my-page";
import { signInLinksIn, startSmtpServer } from "~/testing/smtp";
import { givenWorkspace, unreadOf } from "~/testing/workspace";
import { eraseClient } from "~/workflows/client-data/erase-client.server";
import { mailTimeFor } from "../index.server";
import { unreadComments } from "../tables.server";
import { startingMailChoice } from "./model";
import { afterQuietHours, callsForMail } from "./timing.server";

const [HANA, ANA] = ["hana@example.com", "ana@example.com"];

/** It is noon for Hana in New York, and Ana is in Chicago. The mail server is a real one. */
async function givenMail() {
  const given = await givenWorkspace();
  const smtp = await startSmtpServer();
  onTestFinished(() => smtp.close());
  const { smtpUrl } = parseConfig({ APP_SECRET: given.ctx.secret, SMTP_URL: smtp.url });
  const ctx = { ...given.ctx, config: { ...given.ctx.config, smtpUrl } };
  given.setNow("2027-03-01T17:00:00Z");
  await ctx.db.delete(outbox);
  const run = (name) => jobs.find((job) => job.name === name).run(ctx);

  async function write(minutes = 5) {
    given.advance(minutes * MINUTE_MS);
    await run("mail-unread");
  }
  /** What arrives when that many minutes have passed. */
  async function after(minutes) {
    await write(minutes);
    await run("deliver-mail");
    return smtp.received.splice(0);
  }
  return {
    ...{ ...given, run, write, after },
    subjectsAfter: async (minutes) =>
      (await after(minutes)).map(({ recipients, subject }) => `${recipients[0]}: ${subject}`),
    say: (side, text, more = {}) => side.threads.post({ threadId: given.clientId, text, ...more }),
    async see(side, threadId) {
      const [newest] = (await side.threads.get({ threadId })).items;
      await side.threads.markSeen({ threadId, id: newest.id });
    },
  };
}

test("a client gets one mail for three threads, and each of its links signs in by itself", async () => {
  const given = await givenMail();
  const { my, anas, clientId, say, see, after } = given;
  const flight = await my.tasks.add({ title: "Book a flight", dueOn: "2027-03-04" });
  const report = await my.tasks.add({ title: "Send the <b>report</b>" });
  const file = await anas.files.upload({
    threadId: report.id,
    file: new File(["1,2"], "march.csv"),
  });
  await say(anas, "Aisle or window?\nBoth are free.", { threadId: flight.id, moveTo: "waiting" });
  await say(anas, "Sent to all 12.", { threadId: report.id, moveTo: "done", fileIds: [file.id] });
  await say(anas, "Slow to answer", { threadId: flight.id, isPrivate: true });
  await say(anas, "Back at nine.");
  for (const { id } of [flight, report]) await see(anas, id);

  expect(await after(4)).toEqual([]);
  const [mail, ...others] = await after(1);
  expect(others).toEqual([]);
  expect(mail).toMatchObject({ recipients: [HANA], subject: "3 updates from Ana" });
  expect(mail.text).toMatch(
    /Book a flight.*Ana asked you about this task · Mon 12:00 PM.*Aisle or window\?\nBoth are free.*Back at nine.*Ana finished this task.*Sent to all 12.*march\.csv.*does not reach/s,
  );
  expect(mail.html).toContain("Send the &lt;b&gt;report");
  expect(mail.raw + mail.text).not.toContain("Slow to answer");
  expect(await after(120)).toEqual([]);

  const links = signInLinksIn(mail.text);
  expect(links.map((link) => new URL(link).searchParams.get("to"))).toEqual([
    ...[`tasks/${flight.id}`, "conversation", `tasks/${report.id}`, "mail"],
  ]);
  for (const link of links) {
    const me = await (await following(given, link)).rpc.my.get();
    expect(me).toMatchObject({ id: clientId, colleague: null });
  }
});

test("a colleague's mail signs in the colleague, and one who was only invited gets none", async () => {
  const given = await givenMail();
  const noor = await given.addColleague();
  await given.my.colleagues.invite({ name: "Omar", email: "omar@example.com" });
  await given.after(0);
  await given.say(given.my, "Noor takes over on Friday");
  const mails = await given.after(5);

  expect(mails.map(({ recipients }) => recipients[0]).sort()).toEqual([ANA, noor.email]);
  const links = signInLinksIn(mails.map(({ text }) => text).join("\n"));
  expect(links).toHaveLength(2);
  for (const link of links) {
    expect((await (await following(given, link)).rpc.my.get()).colleague.id).toBe(noor.id);
  }
});

test("what is seen in time is not mailed, and two runners write one mail", async () => {
  const { my, anas, clientId, say, see, write, run, subjectsAfter } = await givenMail();
  await say(anas, "One");
  await see(my, clientId);
  expect(await subjectsAfter(10)).toEqual([]);

  await say(anas, "Two");
  await Promise.all([write(), run("mail-unread")]);
  expect(await subjectsAfter(0)).toEqual([`${HANA}: 1 new message from Ana`]);
});

test("a message a minute brings a mail an hour, and news in another thread comes sooner", async () => {
  const { my, anas, say, see, after, subjectsAfter } = await givenMail();
  const task = await my.tasks.add({ title: "Book a flight" });
  await see(anas, task.id);
  const minutes = [];
  for (let minute = 1; minute <= 70; minute++) {
    await say(anas, `Message ${minute}`);
    if ((await after(1)).length > 0) minutes.push(minute);
  }
  expect(minutes).toEqual([5, 65]);

  await say(anas, "", { threadId: task.id, moveTo: "done" });
  expect(await subjectsAfter(9)).toEqual([]);
  expect(await subjectsAfter(1)).toEqual([`${HANA}: 6 updates from Ana`]);
});

test("quiet hours follow the reader's own zone", async () => {
  const { ctx, my, anas, clientId, say, subjectsAfter } = await givenMail();
  await overwrite(my.unreadMail.save, { timeZone: "Asia/Tokyo" });
  expect((await my.get()).timeZone).toBe("Asia/Tokyo");
  await say(anas, "It is 2 AM in Tokyo");
  expect(await mailTimeFor(ctx, clientId, "Asia/Tokyo")).toEqual(new Date("2027-03-01T22:00:00Z"));
  expect(await subjectsAfter(299)).toEqual([]);
  expect(await subjectsAfter(1)).toEqual([`${HANA}: 1 new message from Ana`]);
});

test.each([
  ["before midnight", "2027-03-02T03:30:00Z", {}, "2027-03-02T12:00:00Z"],
  ["when the clock skips an hour", "2027-03-14T04:00:00Z", {}, "2027-03-14T11:00:00Z"],
  [
    "when it skips their end",
    "2027-03-14T04:00:00Z",
    { quietUntilHour: 2 },
    "2027-03-14T07:00:00Z",
  ],
  ["when it repeats an hour", "2027-11-07T03:00:00Z", {}, "2027-11-07T12:00:00Z"],
  [
    "by day",
    "2027-03-01T15:10:30Z",
    { quietFromHour: 9, quietUntilHour: 17 },
    "2027-03-01T22:00:00Z",
  ],
  ["switched off", "2027-03-02T03:30:00Z", { hasQuietHours: false }, "2027-03-02T03:30:00Z"],
])("quiet hours in New York end on time %s", (_, now, choice, end) => {
  const chosen = { ...startingMailChoice, ...choice };
  expect(afterQuietHours(chosen, "America/New_York", new Date(now))).toEqual(new Date(end));
});

test("daily mail keeps its hour when the clock changes", () => {
  const reader = { choice: { ...startingMailChoice, pace: "daily" }, timeZone: "America/New_York" };
  const isDueAt = (now) => callsForMail(reader, new Date("2027-03-13T15:00:00Z"), new Date(now));
  expect(["2027-03-14T11:59:00Z", "2027-03-14T12:00:00Z"].map(isDueAt)).toEqual([false, true]);
});

test("daily mail comes once, at its hour, and what arrived under “none” never comes", async () => {
  const { ctx, my, anas, clientId, say, subjectsAfter } = await givenMail();
  const choose = (changes) => overwrite(my.unreadMail.save, changes);
  const refusal = (changes) => choose(changes).catch(({ data }) => data.fields);
  expect(await refusal({ pace: "daily", dailyHour: "23" })).toHaveProperty("dailyHour");
  expect(await refusal({ quietFromHour: "7" })).toHaveProperty("quietUntilHour");
  expect(await refusal({ dailyHour: "24" })).toHaveProperty("dailyHour");

  await choose({ pace: "daily", dailyHour: "15" });
  await say(anas, "One");
  expect(await subjectsAfter(179)).toEqual([]);
  await say(anas, "Two");
  expect(await subjectsAfter(1)).toEqual([`${HANA}: 2 new messages from Ana`]);
  await subjectsAfter(1);
  await say(anas, "Three");
  expect(await subjectsAfter(24 * 60 - 2)).toEqual([]);
  expect(await subjectsAfter(1)).toEqual([`${HANA}: 1 new message from Ana`]);

  await choose({ pace: "none" });
  expect(await mailTimeFor(ctx, clientId, "UTC")).toBeNull();
  await say(anas, "Four");
  expect(await subjectsAfter(30)).toEqual([]);
  await choose({ pace: "instant" });
  expect(await subjectsAfter(90)).toEqual([]);
  expect(await unreadOf(my)).toEqual(["Conversation: 4"]);
});

test("an admin hears of an assistant's line, in a zone that the admin chose", async () => {
  const { ana, anas, office, say, after } = await givenMail();
  await overwrite(office.unreadMail.save, { timeZone: "Europe/Berlin" });
  await say(anas, "May I have Friday off?", { threadId: ana.id });
  const [mail] = await after(5);
  expect(mail.recipients).toEqual(["maren@example.com"]);
  expect(mail.text).toMatch(
    /Mon 6:00 PM.*Friday off.*\/admin\/work\/assistants\/.*\/admin\/account/s,
  );
});

const changes = {
  "the assistant has lost the client": (given) =>
    given.assign(given.bea, { replacesId: given.anasId }).then(() => given.advance(DAY_MS)),
  "the assistant has seen it": ({ see, anas, clientId }) => see(anas, clientId),
  "the assistant chose no mail": ({ anas }) => overwrite(anas.unreadMail.save, { pace: "none" }),
  "it is night": ({ setNow }) => setNow("2027-03-02T06:00:00Z"),
};

test.each(Object.entries(changes))("a mail that waited is not sent when %s", async (_, change) => {
  const given = await givenMail();
  await given.say(given.my, "The door code is 4417");
  await given.write();
  expect(await given.ctx.db.$count(outbox, eq(outbox.toAddress, ANA))).toBe(1);
  await change(given);
  const mails = [...(await given.after(0)), ...(await given.after(1))];
  expect(mails.map(({ text }) => text).join()).not.toContain("4417");
});

test("a mail that quotes a removed message is written again without it", async () => {
  const { my, clientId, say, write, after } = await givenMail();
  const { id } = await say(my, "The password is hunter2");
  await say(my, "Please log in");
  await write();
  await my.threads.remove({ threadId: clientId, id });
  expect(await after(0)).toEqual([]);
  const [mail] = await after(1);
  expect(mail.text).toContain("Please log in");
  expect(mail.text).not.toContain("hunter2");
});

test("an assistant gets one mail for two clients, which the outbox hides and either's erasure deletes", async () => {
  const given = await givenMail();
  const { ctx, owner, say, write, after } = given;
  const joyId = await given.addClient("Joy");
  await owner.placements.assign({ clientId: joyId, assistantId: given.ana.id, hoursPerWeek: 2 });
  await after(0);
  await say(given.my, "From Hana");
  await say(given.asClient(joyId).my, "From Joy", { threadId: joyId });
  await write();

  const [mail, ...others] = await ctx.db.select().from(outbox).where(eq(outbox.topic, "unread"));
  expect(others).toEqual([]);
  expect(mail.text).toMatch(/From Joy.*From Hana/s);
  expect(JSON.stringify(await owner.settings.getMail({ id: mail.id }))).not.toContain("From Joy");

  await eraseClient(ctx, joyId);
  expect(JSON.stringify(await ctx.db.select().from(outbox))).not.toContain("From Joy");
  expect((await after(1)).map(({ text }) => text).join()).toContain("From Hana");
});

test("an outage of the mail server, downtime and a restore cause no flood", async () => {
  const { ctx, anas, say, write, advance, after } = await givenMail();
  for (let hour = 0; hour < 4; hour++) {
    await say(anas, `Hour ${hour}`);
    await write(61);
  }
  expect(await after(0)).toHaveLength(1);
  expect(await after(1)).toEqual([]);

  advance(4 * DAY_MS);
  await say(anas, "Still there?");
  await ctx.db
    .insert(restores)
    .values({ backupMadeAt: ctx.clock.now(), restoredAt: ctx.clock.now() });
  expect(await after(10)).toEqual([]);
  await ctx.db.update(restores).set({ resumedAt: ctx.clock.now() });
  const mails = await after(1);
  expect(mails.map(({ subject }) => subject)).toEqual(["1 new message from Ana"]);
});

test("nothing is written to sample people", async () => {
  const { ctx, anas, say, write } = await givenMail();
  await markAsSample(ctx, [HANA]);
  await say(anas, "Hello");
  await write();
  expect(await ctx.db.$count(outbox)).toBe(0);
});

test("the sweep forgets what can no longer be read, what is very old, and old copies of mail", async () => {
  const given = await givenMail();
  const { ctx, my, anas, clientId, say, run, advance } = given;
  const readers = async () =>
    (await ctx.db.select().from(unreadComments)).map(({ personId }) => personId);
  await say(my, "For Ana");
  await say(anas, "For Hana");
  await given.after(5);
  await run("sweep-unread");
  expect(await readers()).toHaveLength(2);

  await given.assign(given.bea, { replacesId: given.anasId });
  advance(8 * DAY_MS);
  await run("sweep-unread");
  expect(await readers()).toEqual([clientId]);
  expect(await ctx.db.$count(outbox, eq(outbox.topic, "unread"))).toBe(0);

  advance(83 * DAY_MS);
  await run("sweep-unread");
  expect(await readers()).toEqual([]);
});
