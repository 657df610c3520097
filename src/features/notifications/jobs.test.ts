import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { markAsSample } from "~/platform/mail/outbox.server";
import { bookingForm, createMailingAgency } from "~/testing/booking";
import { deliverMailJob } from "./jobs.server";

const MINUTE = 60_000;

/** One mail is waiting: the reply to a form without a time, which expires in 48 hours. */
async function agencyWithMail() {
  const agency = await createMailingAgency();
  await agency.api.booking.assessments.book({ ...bookingForm, start: null });
  const stored = async () => (await agency.admin.api.settings.listOutbox({})).items[0];
  return { ...agency, stored };
}

test("the job is queued with the mail, and running it twice at once sends the mail once", async () => {
  const { ctx, deliver, smtp, stored } = await agencyWithMail();
  const { rows } = await ctx.db.execute(sql`select name from pgboss.job`);

  await Promise.all([deliver(), deliver()]);
  await deliver();

  expect(rows).toEqual([{ name: "deliver-mail" }]);
  expect(smtp.received).toHaveLength(1);
  expect(await stored()).toMatchObject({ status: "sent" });
});

test("a shutdown lets the mail in hand go, and leaves the backlog for the next start", async () => {
  const { api, ctx, deliver, smtp } = await agencyWithMail();
  await api.booking.assessments.book({ ...bookingForm, start: null, email: "ada@example.com" });
  const afterTheFirst = {
    get aborted() {
      return smtp.received.length > 0;
    },
  };

  await deliverMailJob.run(ctx, afterTheFirst);
  expect(smtp.received).toHaveLength(1);
  await deliver();

  expect(smtp.received.map(({ recipients }) => recipients[0])).toEqual([
    "nora@example.com",
    "ada@example.com",
  ]);
});

test("a 4xx reply is tried again later and later, under the Message-ID that it was given", async () => {
  const { advance, deliver, smtp, stored, admin } = await agencyWithMail();
  smtp.refuseWith(451);
  await deliver();
  advance(MINUTE);
  await deliver();
  expect(await stored()).toMatchObject({
    status: "waiting",
    lastError: expect.stringContaining("451"),
  });
  expect(await admin.api.settings.getMailHealth()).toEqual({
    isConnected: true,
    isHeld: false,
    waiting: 1,
    troubled: 1,
  });

  smtp.refuseWith(null);
  advance(MINUTE);
  await deliver();
  expect(smtp.received).toEqual([]);

  advance(MINUTE);
  await deliver();
  expect(smtp.received).toMatchObject([{ messageId: `<${(await stored()).id}@localhost>` }]);
  expect(await admin.api.settings.getMailHealth()).toEqual({
    isConnected: true,
    isHeld: false,
    waiting: 0,
    troubled: 0,
  });
});

test("a 5xx reply stops the mail and tells the owner, who can try again", async () => {
  const { advance, deliver, smtp, stored, admin } = await agencyWithMail();
  smtp.refuseWith(550);
  await deliver();
  smtp.refuseWith(null);
  advance(60 * MINUTE);
  await deliver();

  expect(smtp.received).toEqual([]);
  expect((await admin.api.notifications.list()).items).toContainEqual(
    expect.objectContaining({
      type: "mail_failed",
      title: "An email to nora@example.com was not sent",
    }),
  );

  await admin.api.settings.retryMail({ id: (await stored()).id });
  await deliver();
  expect(smtp.received).toHaveLength(1);
});

test("mail waits while the server is down", async () => {
  const { deliver, smtp, stored } = await agencyWithMail();

  await smtp.close();
  await deliver();

  expect(await stored()).toMatchObject({
    status: "waiting",
    lastError: expect.stringContaining("could not be reached"),
  });
});

test("stale mail is never sent late, not even by hand", async () => {
  const { advance, deliver, smtp, stored, admin } = await agencyWithMail();

  advance(48 * 60 * MINUTE);
  await deliver();

  expect(smtp.received).toEqual([]);
  expect(await stored()).toMatchObject({ status: "expired" });
  await expect(admin.api.settings.retryMail({ id: (await stored()).id })).rejects.toMatchObject({
    status: 409,
  });
});

test("a sample person is never mailed", async () => {
  const { api, ctx, deliver, smtp } = await createMailingAgency();
  await markAsSample(ctx, ["nora@example.com"]);

  await api.booking.assessments.book(bookingForm);
  await deliver();

  expect(smtp.received.flatMap(({ recipients }) => recipients)).toEqual(["maren@example.com"]);
});
