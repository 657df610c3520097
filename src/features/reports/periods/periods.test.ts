import { expect, test } from "vitest";
import { agreementPauses, agreements } from "~/features/agreements/tables.server";
import { insertImportedTime } from "~/features/hours/index.server";
import { editing } from "~/testing/edits";
import { givenReports } from "~/testing/reports";
import { reportsRules } from "../index.server";

const MARCH = { startsOn: "2027-03-01" };
const note = (text) => ({ ...MARCH, ...editing({ text: "" }, { text }) });
const subjects = (mails) => mails.map(({ subject }) => subject);

test("the figures add up to their records and agree with the Hours page, with no price", async () => {
  const { ctx, owner, hana, ana, clientId, setNow, finish, log, addTask } = await givenReports();
  const entry = await log("3", { taskId: await finish("Sort the inbox", { kind: "inbox" }) });
  const week = await owner.hours.weeks.get({ assistantId: ana.id, date: MARCH.startsOn });
  await owner.hours.weeks.approve({ weeks: [week] });
  const was = { work: clientId, duration: "3:00", reason: "" };
  const edit = editing(was, { duration: "2:00", reason: "Lunch" });
  await owner.hours.entries.adjust({ ...entry, assistantId: ana.id, ...edit });
  const old = { assistantId: ana.id, clientId, note: "", isPaidInOldBooks: true };
  await insertImportedTime(ctx, [{ ...old, workedOn: "2027-03-02", minutes: 300 }]);
  setNow("2027-04-01T03:30:00Z");
  await log("0:30", { taskId: await addTask("No kind"), workedOn: "2027-03-31" });
  await finish("Just in March");
  setNow("2027-04-01T04:30:00Z");
  await finish("Just in April");

  const report = await hana.reports.my.getPeriod(MARCH);
  expect(report.tasks.map(({ title }) => title)).toEqual(["Just in March", "Sort the inbox"]);
  expect(
    report.kinds.map(({ kind, minutes, entries }) => [
      kind,
      minutes,
      entries.map((one) => one.minutes).sort(),
    ]),
  ).toEqual([
    ["inbox", 120, [-60, 180]],
    [null, 330, [30, 300]],
  ]);
  const figures = { usedMinutes: 450, pendingMinutes: 30 };
  expect(report).toMatchObject({ ...figures, stage: "closing" });
  expect((await hana.hours.my.listPeriods())[1]).toMatchObject({ ...figures, ...report.plan });
  expect(JSON.stringify(report)).not.toMatch(/cents/i);
  expect(await hana.reports.my.listPeriods()).toMatchObject([
    { stage: "running", taskCount: 1, usedMinutes: 0 },
    { ...MARCH, taskCount: 2, usedMinutes: 450 },
  ]);
});

test("the assistant is asked once, and the report goes once after the grace, with late time and the note", async () => {
  const given = await givenReports();
  const { ana, hana, clientId, goTo, finish, log, mailTo } = given;
  await finish("Sort the inbox");
  async function askedBy(date) {
    await goTo(date);
    await mailTo("hana");
    return (await given.newsOf(ana)).filter((message) => message.startsWith("The report"));
  }
  expect(await askedBy("2027-03-27")).toEqual([]);
  expect(await askedBy("2027-03-28")).toEqual([
    "The report for Mar 1 – 31, 2027 goes out on Sat, Apr 3.",
  ]);
  expect(await askedBy("2027-04-02")).toEqual([]);
  expect((await ana.api.reports.listDue()).notes).toMatchObject([{ ...MARCH, text: "" }]);
  await ana.api.reports.saveNote({ clientId, ...note("A <b>calm</b> month") });
  await log("2", { workedOn: "2027-03-31" });
  expect((await hana.reports.my.getPeriod(MARCH)).notes).toEqual([]);
  expect(await mailTo("hana")).toEqual([]);

  await goTo("2027-04-03");
  await mailTo("hana");
  const mails = await mailTo("hana");
  expect(subjects(mails)).toEqual(["Your report for Mar 1 – 31, 2027: 1 task finished · 2 h"]);
  expect(mails[0].text).toMatch(/A <b>calm<\/b> month[^]*Includes 2 h awaiting approval/);
  expect(mails[0].text).toContain("?to=reports/2027-03-01");
  expect((await hana.reports.my.getLatest()).period).toMatchObject(MARCH);
  await hana.reports.my.markPeriodSeen(MARCH);
  expect((await hana.reports.my.getLatest()).period).toBeNull();
});

test("after downtime only the latest period is sent, without a note, and an empty or paused one never", async () => {
  const { ctx, hana, goTo, finish, mailTo } = await givenReports();
  for (const date of ["2027-03-10", "2027-04-10", "2027-05-10"]) {
    await goTo(date);
    await finish("Sort the inbox");
  }
  await goTo("2027-06-08");
  const may = ["Your report for May 1 – 31, 2027: 1 task finished"];
  expect(subjects(await mailTo("hana"))).toEqual(may);
  await goTo("2027-07-05");
  await finish("Done, though all July is then paused");
  expect(subjects(await mailTo("hana"))).toEqual(may);

  const [{ id: agreementId }] = await ctx.db.select().from(agreements);
  const july = { startsOn: "2027-07-01", endsOn: "2027-07-31" };
  await ctx.db.insert(agreementPauses).values({ agreementId, ...july });
  await goTo("2027-08-04");
  expect(subjects(await mailTo("hana"))).toEqual(may);
  const periods = await hana.reports.my.listPeriods();
  expect(periods.map(({ startsOn }) => startsOn.slice(5, 7))).toEqual(["08", "05", "04", "03"]);
});

test("a last, short period is sent after service has ended", async () => {
  const { ctx, hana, goTo, finish, mailTo } = await givenReports();
  await finish("Hand back the keys");
  await ctx.db.update(agreements).set({ endsOn: "2027-03-10" });
  await goTo("2027-03-13");
  expect(subjects(await mailTo("hana"))).toEqual([
    "Your report for Mar 1 – 10, 2027: 1 task finished",
  ]);
  await goTo("2027-04-04");
  expect(await mailTo("hana")).toHaveLength(1);
  expect(await hana.reports.my.listPeriods()).toHaveLength(1);
});

async function withJoy() {
  const given = await givenReports();
  const joy = await given.addClient("Joy");
  await given.owner.placements.assign({
    clientId: joy,
    assistantId: given.ana.id,
    hoursPerWeek: 5,
  });
  return { ...given, joy };
}

test("a client with no agreement gets calendar months, and imported time alone is not mailed", async () => {
  const { ctx, ana, joy, asClient, goTo, log, mailTo } = await withJoy();
  const old = { assistantId: ana.id, clientId: joy, note: "", isPaidInOldBooks: true };
  await insertImportedTime(ctx, [{ ...old, workedOn: "2027-03-02", minutes: 300 }]);
  await goTo("2027-04-03");
  expect(await mailTo("joy")).toEqual([]);
  await log("1", { work: joy, workedOn: "2027-03-30" });
  expect(subjects(await mailTo("joy"))).toEqual(["Your report for Mar 1 – 31, 2027: 6 h"]);
  expect(await asClient(joy).reports.my.getPeriod(MARCH)).toMatchObject({ plan: null });
});

test("a merge keeps both records' reports and notes and sends nothing again, and erasure leaves none", async () => {
  const { ctx, owner, ana, hana, clientId, joy, goTo, log, mailTo } = await withJoy();
  for (const work of [clientId, joy]) {
    await log("1", { work });
    await ana.api.reports.saveNote({ clientId: work, ...note(work === joy ? "Second" : "First") });
  }
  for (const draft of (await ana.api.reports.listDue()).drafts) await ana.api.reports.send(draft);
  await goTo("2027-04-03");
  expect(await mailTo("hana")).toHaveLength(1);

  await owner.workflows.mergeClients({ keptId: clientId, mergedId: joy, take: [] });
  expect((await hana.reports.my.listDaily()).items).toHaveLength(2);
  expect((await hana.reports.my.getPeriod(MARCH)).notes).toMatchObject([
    { text: "First\n\nSecond" },
  ]);
  expect(await mailTo("hana")).toHaveLength(1);

  for (const { erase } of reportsRules) await erase(ctx, clientId);
  for (const { table } of reportsRules) expect(await ctx.db.$count(table)).toBe(0);
});
