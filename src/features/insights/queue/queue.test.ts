import { expect, test } from "vitest";
import { givenAgreement } from "~/testing/agreements";
import { bookingForm } from "~/testing/booking";
import { createAgencyWithCall } from "~/testing/calendar";
import { givenAvailableAssistant } from "~/testing/team";
import { sendDigest } from "../morning/send-digest.server";
import { warnOfPromises } from "./warn-of-promises.server";

/** Nora booked on Monday 1 March at 12:00Z, for Wednesday 3 March at 15:00Z. */
async function givenNora() {
  const agency = await createAgencyWithCall();
  const { api } = agency.admin;
  const queue = (view = {}) => api.insights.getQueue({ limit: 50, ...view });
  const at = (now) => (agency.setNow(now), queue());
  const titles = async (view) => (await queue(view)).rows.map(({ title }) => title);
  async function warnings() {
    await warnOfPromises(agency.ctx);
    const { items } = await api.notifications.list();
    return items.filter(({ type }) => type === "promise_due").map(({ title }) => title);
  }
  async function holdCall() {
    agency.setNow("2027-03-03T16:00:00Z");
    await agency.owner.calls.recordOutcome({ id: agency.call.id, outcome: "held" });
  }
  /** On time up to the very instant, and late a second after it. */
  async function expectDeadline(instant) {
    expect((await at(instant)).promises).toEqual({ late: 0, dueSoon: 1 });
    agency.advance(1000);
    expect((await queue()).promises).toEqual({ late: 1, dueSoon: 0 });
  }
  return { ...agency, api, queue, at, titles, warnings, holdCall, expectDeadline };
}

test("a reply is warned of once with a day left, is late after 48 hours, and leaves when sent", async () => {
  const { api, call, setNow, warnings, titles, expectDeadline } = await givenNora();

  setNow("2027-03-02T11:59:59Z");
  expect(await warnings()).toEqual([]);
  setNow("2027-03-02T12:00:00Z");
  expect(await warnings()).toEqual(["Reply to Nora Quill"]);
  await expectDeadline("2027-03-03T12:00:00Z");
  expect(await warnings()).toHaveLength(1);

  await api.clients.setReplied({ enquiryId: call.assessmentId, isReplied: true });
  expect(await titles()).toEqual([]);
});

test("the shortlist is due as day 8 ends and the start as day 10 ends, in the agency's zone", async () => {
  const agency = await givenNora();
  const { api, clientId, at, titles, holdCall, expectDeadline } = agency;
  const ines = await givenAvailableAssistant(agency, agency.admin, "Ines");
  await api.training.grantCertificate({ assistantId: ines.id });

  expect((await at("2027-03-03T15:29:59Z")).total).toBe(1);
  await at("2027-03-03T15:30:00Z");
  expect(await titles()).toEqual([
    "Reply to Nora Quill",
    "Record the outcome of the call with Nora Quill",
  ]);
  await holdCall();
  expect(await titles()).toEqual(["Send Nora Quill a shortlist"]);
  await expectDeadline("2027-03-12T05:00:00Z");

  const brief = { skills: ["Operations"], hoursPerMonth: 40, overlapHours: 0, timeZone: "UTC" };
  await api.matching.openSearch({ clientId, ...brief });
  await expectDeadline("2027-03-12T05:00:00Z");
  const candidate = { assistantId: ines.id, why: "Knows operations" };
  await api.matching.sendShortlist({ clientId, candidates: [candidate] });
  expect(await titles()).toEqual(["Get Nora Quill started"]);
  await expectDeadline("2027-03-14T05:00:00Z");

  await api.matching.closeSearch({ clientId });
  expect(await titles()).toEqual([]);
});

test("a request for an interview waits until one is booked", async () => {
  const agency = await givenNora();
  const { api, owner, call, clientId, titles, holdCall } = agency;
  const { id: assistantId } = await givenAvailableAssistant(agency, agency.admin, "Ines");
  await holdCall();
  const brief = { skills: ["Operations"], hoursPerMonth: 40, overlapHours: 0, timeZone: "UTC" };
  await api.matching.openSearch({ clientId, ...brief });
  await api.matching.sendShortlist({ clientId, candidates: [{ assistantId, why: "Calm" }] });

  await api.matching.askForInterview({ clientId, assistantId });
  expect(await titles()).toEqual(["Arrange an interview for Nora Quill", "Get Nora Quill started"]);

  const start = "2027-03-05T15:00:00Z";
  await owner.calls.schedule({ clientId, hostId: call.hostId, kind: "interview", start });
  expect(await titles()).toEqual(["Get Nora Quill started"]);
});

test("a founder who is moved out of the process is owed no shortlist", async () => {
  const { api, clientId, titles, holdCall } = await givenNora();
  await holdCall();
  await api.clients.update({ id: clientId, stage: "lead" });
  expect(await titles()).toEqual([]);
});

test("a replacement has ten days of its own, across a change of the clocks", async () => {
  const agency = await givenNora();
  const { api, clientId, titles, holdCall, setNow, expectDeadline } = agency;
  const ines = await givenAvailableAssistant(agency, agency.admin, "Ines");
  await holdCall();
  await api.placements.assign({ clientId, assistantId: ines.id, hoursPerWeek: 10 });
  expect(await titles()).toEqual([]);

  setNow("2027-03-10T15:00:00Z");
  await api.matching.askForReplacement({ clientId });
  expect(await titles()).toEqual(["Find Nora Quill a replacement"]);
  await expectDeadline("2027-03-21T04:00:00Z");
});

test("work without a promise appears on its day, and leaves when it is done", async () => {
  const agency = await givenNora();
  const { api, ctx, clientId, at, titles, holdCall } = agency;
  const ines = await givenAvailableAssistant(agency, agency.admin, "Ines");
  await holdCall();
  await givenAgreement(ctx, { clientId, startsOn: "2027-03-03" });
  expect(await titles()).toContain("Assign an assistant to Nora Quill");
  await api.placements.assign({ clientId, assistantId: ines.id, hoursPerWeek: 10 });

  const followUp = { clientId, title: "Send the guide", ownerId: agency.admin.userId };
  await api.clients.followUps.add({ ...followUp, dueOn: "2027-03-05" });
  expect((await at("2027-03-05T04:59:59Z")).rows).toEqual([]);
  const { rows } = await at("2027-03-05T05:00:00Z");
  expect(rows).toMatchObject([{ title: "Nora Quill: Send the guide", status: "Due today" }]);
  await api.clients.followUps.setDone({ id: rows[0].tick.followUpId, isDone: true });

  const away = { startsOn: "2027-03-22", endsOn: "2027-03-23" };
  const { id } = await ines.api.assistants.timeOff.request(away);
  expect(await titles()).toEqual(["Review Ines’s time off request"]);
  await api.assistants.timeOff.decide({ id, status: "approved" });
  expect(await titles()).toEqual(["Arrange a stand-in for Nora Quill"]);

  // The client's term ends on September 2.
  expect((await at("2027-08-03T03:59:59Z")).rows).toEqual([]);
  expect((await at("2027-08-03T04:00:00Z")).rows).toMatchObject([
    { title: "Discuss renewal with Nora Quill", status: "Term ends in 30 days" },
  ]);
  expect((await at("2027-09-03T04:00:00Z")).rows).toMatchObject([{ status: "Month by month" }]);
});

test("a promise in its last day comes before older work, and bounced email is in the queue", async () => {
  const { api: site, ...agency } = await createAgencyWithCall();
  const { api } = agency.admin;
  agency.smtp.refuseWith(550);
  await site.booking.assessments.book({
    ...bookingForm,
    firstName: "Omar",
    email: "omar@example.com",
    start: null,
  });
  await agency.deliver();
  const titles = async () =>
    (await api.insights.getQueue({ limit: 9 })).rows.map((row) => row.title);

  expect((await titles())[0]).toMatch(/^\d emails? could not be sent$/);
  agency.setNow("2027-03-02T12:00:00Z");
  expect((await titles())[2]).toMatch(/could not be sent$/);
});

test("a snoozed row comes back as its day begins, and its clock runs on", async () => {
  const { api, at, queue, titles, warnings } = await givenNora();
  const [{ key }] = (await queue()).rows;

  await api.insights.snooze({ key, days: 2 });
  expect(await at("2027-03-03T04:59:59Z")).toMatchObject({ rows: [], total: 0, snoozed: 1 });
  expect(await titles({ showsSnoozed: true })).toEqual(["Reply to Nora Quill"]);
  expect(await warnings()).toEqual(["Reply to Nora Quill"]);
  expect(await at("2027-03-03T05:00:00Z")).toMatchObject({ total: 1, snoozed: 0 });
});

test("the digest goes once a morning, from 7 by the agency's clock, and not when there is no news", async () => {
  const { api, ctx, call, smtp, setNow, deliver } = await givenNora();
  async function digestsAt(now) {
    setNow(now);
    await sendDigest(ctx);
    await deliver();
    return smtp.received.filter(({ subject }) => subject.startsWith("Morning digest"));
  }

  expect(await digestsAt("2027-03-03T11:59:59Z")).toEqual([]);
  await digestsAt("2027-03-03T12:00:00Z");
  const [digest, again] = await digestsAt("2027-03-03T12:30:00Z");
  expect(again).toBeUndefined();
  expect(digest.recipients).toEqual(["maren@example.com"]);
  expect(digest.subject).toBe("Morning digest: 1 deadline is within a day.");
  expect(digest.text).toContain("Due Mar 3, 2027 at 7:00 AM");
  expect(digest.text).toContain("10:00 AM, Assessment");

  await api.clients.setReplied({ enquiryId: call.assessmentId, isReplied: true });
  await api.booking.calls.cancel({ id: call.id });
  await api.clients.update({ id: call.clientId, stage: "lead" });
  expect(await digestsAt("2027-03-04T12:00:00Z")).toHaveLength(1);
});
