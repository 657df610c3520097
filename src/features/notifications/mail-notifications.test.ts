import { expect, test } from "vitest";
import { bookingForm, createMailingAgency } from "~/testing/booking";
import { overwrite } from "~/testing/edits";
import { digestRecipients, notifyAdmins } from "./index.server";
import { kindOf, notificationKinds } from "./model";

const choose = (person, kinds, wantsDigest = true) =>
  overwrite(person.api.notifications.saveMailChoices, { kinds, wantsDigest });
const notice = (type) => ({ type, title: type, message: "News", link: "/admin/billing" });

test.each([
  ["new_assessment", "enquiries"],
  ["call_moved", "enquiries"],
  ["client_stage_changed", "clients"],
  ["follow_up_assigned", "clients"],
  ["time_off_decided", "work"],
  ["va_training_complete", "work"],
  ["hours_adjusted", "work"],
  ["hours_running_out", "clients"],
  ["offer_accepted", "clients"],
  ["payout_changed", "money"],
  ["invoice_overdue", "money"],
  ["never_seen_before", "other"],
])("%s is of the kind %s", (type, kind) => {
  expect(kindOf(type)).toBe(kind);
});

test("each person is mailed the kinds that she chose, once, and never about failed mail", async () => {
  const { ctx, admin, addAdmin, deliver, smtp } = await createMailingAgency();
  await addAdmin("Ada Park", "ada@example.com");
  await choose(admin, ["money", "other"]);

  for (const type of ["invoice_overdue", "new_message", "mail_failed", "never_seen_before"]) {
    await notifyAdmins(ctx, "office", notice(type));
  }
  await Promise.all([deliver(), deliver()]);
  await deliver();

  expect(smtp.received.map(({ recipients, subject }) => `${recipients} ${subject}`).sort()).toEqual(
    ["maren@example.com invoice_overdue", "maren@example.com never_seen_before"],
  );
  expect(smtp.received[0].text).toContain("http://localhost:3000/admin/billing");
});

test("a booking's host gets her invitation and no second mail, while her colleague gets the news", async () => {
  const { api, admin, addAdmin, deliver, smtp } = await createMailingAgency();
  const ada = await addAdmin("Ada Park", "ada@example.com");
  for (const person of [admin, ada]) await choose(person, [...notificationKinds]);

  await api.booking.assessments.book(bookingForm);
  await deliver();

  expect(smtp.receivedBy(admin.email)).toMatchObject([{ invitation: expect.any(String) }]);
  expect(smtp.receivedBy(ada.email)).toMatchObject([
    { subject: expect.stringContaining("Nora Quill") },
  ]);
});

test("the digest goes to each admin who has joined and has not declined it", async () => {
  const { ctx, admin, addAdmin, addVa } = await createMailingAgency();
  await addVa();
  await admin.api.team.inviteAdmin({
    name: "Bea Lund",
    email: "bea@example.com",
    accessLevel: "full",
  });
  await choose(await addAdmin("Ada Park", "ada@example.com"), [], false);

  expect(await digestRecipients(ctx)).toEqual([
    { userId: admin.userId, name: "Maren Holt", email: "maren@example.com" },
  ]);
});
