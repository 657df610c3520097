import { expect, test } from "vitest";
import { outbox } from "~/platform/tables.server";
import { editing, overwrite } from "~/testing/edits";
import { givenTeam } from "~/testing/hours";
import { timeEntries } from "../tables.server";
import { askAboutForgottenTimers } from "../weeks/reminders.server";

const entriesOf = async (va, date) =>
  (await va.api.hours.weeks.get({ date })).entries.map(({ workedOn, workName, minutes }) => [
    workedOn,
    workName,
    minutes,
  ]);

test("00:30 to 03:30 in New York on the night that the clocks go forward is 120 minutes", async () => {
  const { ines, hana } = await givenTeam({ now: "2027-03-14T20:00:00Z" });
  await ines.api.hours.entries.add({
    work: hana,
    workedOn: "2027-03-14",
    from: "00:30",
    to: "03:30",
  });
  expect(await entriesOf(ines)).toEqual([["2027-03-14", "Hana Weiss", 120]]);
});

test("in Kolkata, 02:00 counts on the assistant's date, and an entry across the agency's midnight stays one", async () => {
  const { agency, owner, ines, hana } = await givenTeam({
    now: "2027-03-07T21:30:00Z",
    timeZone: "Asia/Kolkata",
  });
  const day = { work: hana, workedOn: "2027-03-08" };
  await ines.api.hours.entries.add({ ...day, from: "02:00", to: "02:45" });
  expect(await entriesOf(ines)).toEqual([["2027-03-08", "Hana Weiss", 45]]);

  agency.setNow("2027-03-08T08:00:00Z");
  const { id } = await ines.api.hours.entries.add({ ...day, from: "10:00", to: "11:30" });
  const minutesOn = async (date) =>
    (await owner.hours.report.sum({ from: date, to: date })).minutes;
  expect((await entriesOf(ines)).at(-1)).toEqual(["2027-03-08", "Hana Weiss", 90]);
  expect([await minutesOn("2027-03-07"), await minutesOn("2027-03-08")]).toEqual([75, 60]);
  await ines.api.hours.entries.delete({ id });
  expect([await minutesOn("2027-03-07"), await minutesOn("2027-03-08")]).toEqual([45, 0]);
});

test("of two overlapping entries sent at once, one is kept, and the database itself refuses the other", async () => {
  const { ctx, ines, hana, joy } = await givenTeam();
  const add = (work, from, to) =>
    ines.api.hours.entries.add({ work, workedOn: "2027-03-12", from, to });

  const results = await Promise.allSettled([
    add(hana, "09:00", "10:00"),
    add(joy, "09:00", "10:00"),
  ]);
  expect(results.flatMap(({ reason }) => reason?.data.fields ?? [])).toEqual([
    { from: "This overlaps the entry from 9:00 AM to 10:00 AM" },
  ]);
  await add(joy, "10:00", "10:30");
  const [row] = await ctx.db.select().from(timeEntries);
  await expect(
    ctx.db.insert(timeEntries).values({ ...row, id: crypto.randomUUID() }),
  ).rejects.toMatchObject({
    cause: { constraint: "time_entries_never_overlap" },
  });
});

test("bad time is refused beside its field", async () => {
  const { agency, owner, ines, hana, joy, addAssistant } = await givenTeam();
  const june = await addAssistant("June", [hana]);
  const task = await owner.workspace.tasks.add({ clientId: joy, title: "Order samples" });
  await ines.log(hana, "2027-03-11", "20");
  const problem = (more, va = ines) =>
    va.api.hours.entries
      .add({ work: hana, workedOn: "2027-03-11", duration: "1", ...more })
      .catch(({ data }) => data.fields);

  expect(await problem({ duration: "soon" })).toEqual({
    duration: "Enter a duration such as 1:30, 1.5 or 90m",
  });
  expect((await problem({ duration: "45" })).duration).toContain("add an m");
  expect(await problem({ duration: "5" })).toEqual({
    duration: "Thu, Mar 11 would have more than 24 hours",
  });
  expect(await problem({ workedOn: "2027-03-13" })).toEqual({
    workedOn: "That date is in the future",
  });
  expect(await problem({ from: "09:00" })).toEqual({ to: "Enter an end time" });
  expect(await problem({ taskId: task.id })).toEqual({
    taskId: "Choose one of this client’s tasks",
  });
  expect(await problem({}, june)).toEqual({
    work: "There was no placement with this client on that day",
  });
  agency.setNow("2027-07-01T15:00:00Z");
  expect((await problem({})).workedOn).toContain("over 90 days ago");
});

test("an assistant reaches only their own time, whatever id they send", async () => {
  const { ines, hana, addAssistant } = await givenTeam();
  const june = await addAssistant("June", [hana]);
  const { id } = await ines.log(hana, "2027-03-11", "2");

  expect((await june.api.hours.weeks.get({ assistantId: ines.id })).entries).toEqual([]);
  await expect(june.api.hours.entries.delete({ id, assistantId: ines.id })).rejects.toMatchObject({
    code: "NOT_FOUND",
  });
});

test("a cell of the sheet sets the day's total, and leaves timed entries as they are", async () => {
  const { ines, hana } = await givenTeam();
  const day = { work: hana, workedOn: "2027-03-11" };
  const minutesAfter = async (duration) => {
    await ines.api.hours.entries.setDayTotal({ ...day, duration });
    return (await entriesOf(ines)).map(([, , minutes]) => minutes);
  };
  expect(await minutesAfter("1,5")).toEqual([90]);
  expect(await minutesAfter("")).toEqual([]);
  await ines.api.hours.entries.add({ ...day, from: "09:00", to: "10:00" });
  expect(await minutesAfter("2:30")).toEqual([60, 90]);
  await expect(minutesAfter("30m")).rejects.toThrow("already add up to 1:00");
  expect(await minutesAfter("1")).toEqual([60]);
});

test("starting the timer for another client logs the first, with no gap and no overlap", async () => {
  const { agency, ines, hana, joy } = await givenTeam({ now: "2027-03-12T15:00:40Z" });
  await ines.api.hours.timer.start({ work: hana });
  agency.setNow("2027-03-12T15:25:10Z");
  await ines.api.hours.timer.start({ work: joy });
  agency.setNow("2027-03-12T16:00:50Z");

  expect(await ines.api.hours.timer.stop()).toEqual({ minutes: 35 });
  await expect(ines.api.hours.timer.stop()).rejects.toThrow("already been stopped");
  expect(await entriesOf(ines)).toEqual([
    ["2027-03-12", "Hana Weiss", 25],
    ["2027-03-12", "Joy Weiss", 35],
  ]);
});

test("a timer left on overnight logs only what the assistant reports, and asks once", async () => {
  const { agency, ctx, ines, hana } = await givenTeam({ now: "2027-03-11T21:00:00Z" });
  await ines.api.hours.timer.start({ work: hana });
  agency.setNow("2027-03-12T14:00:00Z");
  await askAboutForgottenTimers(ctx);
  await askAboutForgottenTimers(ctx);

  const subjects = (await ctx.db.select().from(outbox)).map(({ subject }) => subject);
  expect(subjects.filter((subject) => subject.includes("timer"))).toEqual([
    "Your timer is still running",
  ]);
  await expect(ines.api.hours.timer.stop()).rejects.toThrow("has run for 17 h");
  await expect(ines.api.hours.timer.stop({ duration: "18" })).rejects.toThrow("only run for 17 h");
  await ines.api.hours.timer.stop({ duration: "1:15" });
  expect(await entriesOf(ines)).toEqual([["2027-03-11", "Hana Weiss", 75]]);
});

test("approved time is locked, and an adjustment stands beside it", async () => {
  const { agency, owner, ines, hana, joy } = await givenTeam();
  const { id } = await ines.log(hana, "2027-03-11", "3");
  await ines.approve("2027-03-11");
  const entry = { id, assistantId: ines.id, work: hana, workedOn: "2027-03-11", duration: "2" };
  for (const { hours } of [ines.api, owner]) {
    await expect(
      hours.entries.edit({ ...entry, ...editing({ duration: "3:00" }, { duration: "2" }) }),
    ).rejects.toThrow("locked");
    await expect(hours.entries.delete(entry)).rejects.toThrow("locked");
    await expect(hours.entries.setDayTotal(entry)).rejects.toThrow("already add up to 3:00");
  }

  agency.advance(1000);
  const adjust = (changes) =>
    overwrite(owner.hours.entries.adjust, { duration: "2", ...changes }, entry);
  await adjust({ reason: "Lunch" });
  await expect(adjust({ reason: "Lunch" })).rejects.toThrow("already");
  agency.advance(1000);
  await adjust({ work: joy, reason: "It was for Joy" });
  const { entries } = await ines.api.hours.weeks.get();
  expect(entries.map(({ workName, minutes, note }) => [workName, minutes, note])).toEqual([
    ["Hana Weiss", 180, ""],
    ["Hana Weiss", -60, "Lunch"],
    ["Hana Weiss", -120, "It was for Joy"],
    ["Joy Weiss", 120, "It was for Joy"],
  ]);
});

test("an entry that is moved to another client and back counts once", async () => {
  const { owner, ines, hana, joy } = await givenTeam();
  const { id } = await ines.log(hana, "2027-03-10", "2:50");
  await ines.approve("2027-03-10");
  const week = () => owner.hours.weeks.get({ assistantId: ines.id, date: "2027-03-10" });
  async function move(work, duration) {
    await overwrite(
      owner.hours.entries.adjust,
      { work, duration, reason: "Moved" },
      { id, assistantId: ines.id },
    );
    const { entries } = await week();
    return [hana, joy].map((client) =>
      entries.reduce((sum, one) => sum + (one.work === client ? one.minutes : 0), 0),
    );
  }

  expect(await move(joy, "2:50")).toEqual([0, 170]);
  expect((await week()).entries.filter(({ isCorrection }) => !isCorrection)).toMatchObject([
    { adjustedWork: joy, adjustedMinutes: 170 },
  ]);
  expect(await move(joy, "2:00")).toEqual([0, 120]);
  expect(await move(hana, "2:50")).toEqual([170, 0]);
});
