import { expect, test } from "vitest";
import { insertImportedTime } from "~/features/hours/index.server";
import { editing } from "~/testing/edits";
import { givenReports } from "~/testing/reports";

const DAY = "2027-03-01";
const rowsOf = ({ work }) =>
  [...work.done, ...work.worked].map(({ title, minutes }) => `${title}: ${minutes}`);

test("a report holds finished tasks, time and what waits, and is kept as it was sent", async () => {
  const { anas, hana, ana, finish, log, send, addTask } = await givenReports();
  const inbox = await finish("Sort the inbox");
  await log("0:45", { taskId: inbox });
  const flight = await addTask("Book the flight");
  await log("0:20", { taskId: flight });
  await anas.threads.post({ threadId: flight, moveTo: "waiting", text: "Which airport?" });
  await log("0:10");
  await hana.my.threads.post({ threadId: await addTask("Never mind"), moveTo: "done" });
  const { id } = await send("Four emails need you");
  await anas.tasks.edit({ id: inbox, ...editing({ title: "Sort the inbox" }, { title: "Other" }) });
  await ana.api.reports.editLine({
    id,
    ...editing({ line: "Four emails need you" }, { line: "Five emails need you" }),
  });

  const report = await hana.reports.my.getDaily({ id });
  expect(rowsOf(report).sort()).toEqual([
    "Book the flight: 20",
    "General support: 10",
    "Sort the inbox: 45",
  ]);
  expect(report).toMatchObject({
    ...{ line: "Five emails need you", editedAt: expect.any(Date), isUnread: true },
    work: { minutes: 75, waiting: [{ title: "Book the flight" }] },
  });
});

test("a second press sends nothing more, and a draft that changed is not sent unseen", async () => {
  const { ana, hana, draft, log } = await givenReports();
  const { send } = ana.api.reports;
  await expect(send(await draft())).rejects.toThrow("no new time or finished task");
  await log("1");
  const stale = await draft();
  await log("0:30");
  await expect(send(stale)).rejects.toThrow("have just changed");

  const seen = await draft();
  const [first, second] = await Promise.all([send(seen), send(seen)]);
  expect(second).toEqual(first);
  await expect(send({ ...seen, line: "More" })).rejects.toThrow("already sent");
  expect((await hana.reports.my.listDaily()).items).toHaveLength(1);
});

test("a night shift and a forgotten day go into one report, and later work into the next", async () => {
  const { ctx, ana, clientId, setNow, draft, log, send } = await givenReports();
  await log("1");
  const old = { assistantId: ana.id, clientId, note: "", isPaidInOldBooks: true };
  await insertImportedTime(ctx, [{ ...old, workedOn: DAY, minutes: 500 }]);
  setNow("2027-03-03T04:00:00Z");
  await ana.api.hours.timer.start({ work: clientId, note: "Night shift" });
  setNow("2027-03-03T08:00:00Z");
  expect(await draft()).toMatchObject({ isTimerRunning: true, work: { minutes: 60 } });
  await ana.api.hours.timer.stop({});
  expect(rowsOf(await draft())).toEqual(["General support: 60", "Night shift: 240"]);
  expect((await draft()).work.sinceOn).toBe(DAY);

  await send();
  expect((await draft()).work).toBeNull();
  await ana.api.hours.entries.setDayTotal({ work: clientId, workedOn: DAY, duration: "9:50" });
  expect(rowsOf(await draft())).toEqual(["General support: 30"]);
  await send();
  setNow("2027-03-09T18:00:00Z");
  expect((await draft()).work).toBeNull();
});

test("a task that is reopened is reported again only once it is done again", async () => {
  const { anas, my, advance, draft, finish, send } = await givenReports();
  const threadId = await finish("Book the flight");
  await send();
  await my.threads.post({ threadId, moveTo: "todo", text: "Wrong day" });
  expect((await draft()).work).toBeNull();
  advance(60_000);
  await anas.threads.post({ threadId, moveTo: "done" });
  expect((await draft()).work.done).toMatchObject([{ title: "Book the flight", isAgain: true }]);
});

test("time that is deleted or moved to another client is taken off once, and takes no note along", async () => {
  const { owner, ana, clientId, addClient, draft, log, send } = await givenReports();
  const joy = await addClient("Joy");
  await owner.placements.assign({ clientId: joy, assistantId: ana.id, hoursPerWeek: 5 });
  const [mistake, moved] = [await log("0:15"), await log("2", { note: "For Hana only" })];
  await send();
  await ana.api.hours.entries.delete(mistake);
  const week = await owner.hours.weeks.get({ assistantId: ana.id, date: DAY });
  await owner.hours.weeks.approve({ weeks: [week] });
  const was = { work: clientId, duration: "2:00", reason: "" };
  const edit = editing(was, { work: joy, reason: "Wrong client" });
  await owner.hours.entries.adjust({ ...moved, assistantId: ana.id, ...edit });

  const { drafts } = await ana.api.reports.listDue();
  expect(drafts.map((one) => one.work && rowsOf(one))).toEqual([null, ["General support: 120"]]);
  await log("1");
  expect((await draft()).work).toMatchObject({ minutes: 60, correctedMinutes: -135 });
  await send();
  await log("1");
  expect((await draft()).work).toMatchObject({ minutes: 60, correctedMinutes: 0 });
});

test("each assistant reports their own work, is warned on the last day, and then reaches nothing", async () => {
  const given = await givenReports();
  const { ana, bea, cleo, clientId, finish, goTo } = given;
  await given.cover(await given.absence(ana, "2027-03-03", "2027-03-04"), bea);
  await finish("By Ana");
  const anas = await given.send();
  await goTo("2027-03-04");
  await finish("By Bea", { by: bea });
  const [draft] = (await bea.api.reports.listDue()).drafts;
  expect(rowsOf(draft)).toEqual(["By Bea: 0"]);
  expect(draft.accessEndsAt).toEqual(new Date("2027-03-05T05:00:00Z"));
  const beas = await bea.api.reports.send(draft);
  const { items } = await bea.api.reports.listDaily({ clientId });
  expect(items.map(({ isMine }) => isMine)).toEqual([true, false]);
  const edit = editing({ line: "" }, { line: "Mine" });
  await expect(bea.api.reports.editLine({ ...anas, ...edit })).rejects.toThrow("not found");

  await goTo("2027-03-05");
  for (const { reports } of [bea.api, cleo.api]) {
    expect(await reports.listDue()).toEqual({ drafts: [], notes: [] });
    expect(await reports.listSent()).toEqual([]);
    const period = { clientId, startsOn: DAY };
    for (const call of [
      () => reports.listDaily(period),
      () => reports.listPeriods(period),
      () => reports.getPeriod(period),
      () => reports.send(draft),
      () => reports.editLine({ ...beas, ...edit }),
      () => reports.saveNote({ ...period, ...editing({ text: "" }, { text: "Bye" }) }),
    ]) {
      await expect(call()).rejects.toMatchObject({ code: "NOT_FOUND" });
    }
  }
});

test("a colleague gets tasks and the line, but no time and no period", async () => {
  const { addColleague, advance, finish, log, send, mailTo, hana } = await givenReports();
  const noor = (await addColleague()).api.reports.my;
  await log("1:17", { note: "Payroll" });
  const onlyTime = await send();
  advance(60_000);
  await log("0:43", { taskId: await finish("Sort the inbox") });
  await log("0:11", { note: "Payroll" });
  const { id } = await send("All calm");

  expect((await noor.listDaily()).items).toMatchObject([
    { id, line: "All calm", work: { done: [{ minutes: null }], worked: [], minutes: null } },
  ]);
  await expect(noor.getDaily(onlyTime)).rejects.toThrow("not found");
  await expect(noor.getPeriod({ startsOn: DAY })).rejects.toMatchObject({ code: "FORBIDDEN" });
  advance(10 * 60_000);
  const [mail] = await mailTo("noor");
  expect(mail.subject).toBe("Daily report from Ana: 1 task finished");
  expect(mail.text).toMatch(/All calm[^]*Sort the inbox/);
  expect(mail.text).not.toMatch(/Payroll|\d min|Time logged/);
  expect(await mailTo("hana")).toMatchObject([{ subject: "2 daily reports from Ana" }]);

  await noor.markDailySeen({ id });
  expect((await noor.getLatest()).daily.isUnread).toBe(false);
  expect((await hana.reports.my.getLatest()).daily.isUnread).toBe(true);
});

test("mail waits out quiet hours, goes once, and is not sent for what was seen or to who chose none", async () => {
  const { hana, setNow, advance, finish, send, mailTo, chooseNoMail } = await givenReports();
  setNow("2027-03-02T07:00:00Z");
  await finish("At night");
  await send();
  advance(10 * 60_000);
  expect(await mailTo("hana")).toEqual([]);
  setNow("2027-03-02T15:00:00Z");
  expect(await mailTo("hana")).toMatchObject([{ text: expect.stringContaining("At night") }]);

  await finish("Seen");
  await hana.reports.my.markDailySeen(await send());
  advance(10 * 60_000);
  expect(await mailTo("hana")).toHaveLength(1);
  await chooseNoMail();
  await finish("Unwanted");
  await send();
  advance(10 * 60_000);
  expect(await mailTo("hana")).toHaveLength(1);
});
