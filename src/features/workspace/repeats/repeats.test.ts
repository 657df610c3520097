import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays, addMonths } from "~/platform/time/dates";
import { overwrite } from "~/testing/edits";
import { givenWorkspace } from "~/testing/workspace";
import { describeSeries, nextDates, seriesFrom } from "./rule.server";
import { ruleSchema } from "./schemas";

test.for([
  ["FREQ=MONTHLY", "2027-01-31", "2027-02-28 2027-03-31 2027-04-30", "Every month on the 31st"],
  [
    "FREQ=MONTHLY;BYMONTHDAY=30",
    "2027-12-30",
    "2028-01-30 2028-02-29 2028-03-30",
    "Every month on the 30th",
  ],
  [
    "FREQ=MONTHLY;BYMONTHDAY=15,31",
    "2027-01-31",
    "2027-02-15 2027-02-28 2027-03-15",
    "Every month on the 15th and 31st",
  ],
  [
    "FREQ=MONTHLY;INTERVAL=3;BYMONTHDAY=-1",
    "2027-01-31",
    "2027-04-30 2027-07-31 2027-10-31",
    "Every 3 months on the last day",
  ],
  [
    "FREQ=MONTHLY;BYDAY=-1FR",
    "2027-01-29",
    "2027-02-26 2027-03-26 2027-04-30",
    "Every month on the last Friday",
  ],
  [
    "FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,TH",
    "2027-03-01",
    "2027-03-04 2027-03-15 2027-03-18",
    "Every 2 weeks on Monday and Thursday",
  ],
  [
    "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR",
    "2027-03-11",
    "2027-03-12 2027-03-15 2027-03-16",
    "Every weekday",
  ],
  [
    "FREQ=WEEKLY;BYDAY=MO;COUNT=3",
    "2027-03-03",
    "2027-03-08 2027-03-15",
    "Every week on Monday, until Mar 15, 2027",
  ],
  ["FREQ=DAILY;UNTIL=20270302T235959Z", "2027-03-01", "2027-03-02", "Every day, until Mar 2, 2027"],
  [
    "FREQ=YEARLY",
    "2028-02-29",
    "2029-02-28 2030-02-28 2031-02-28",
    "Every year in February on the 29th",
  ],
])("%s from %s", ([rule, dueOn, dates, words]) => {
  const series = seriesFrom(rule, dueOn);
  expect([nextDates(series, dueOn, 3).join(" "), describeSeries(series)]).toEqual([dates, words]);
});

test("a series keeps its step however long ago it began", () => {
  const starts = fc.integer({ min: 0, max: 9000 }).map((days) => addDays("2003-01-01", days));
  const [steps, laps] = [fc.integer({ min: 1, max: 12 }), fc.integer({ min: 0, max: 60 })];
  fc.assert(
    fc.property(starts, steps, laps, (start, step, lap) => {
      const after = (freq, date) =>
        nextDates(seriesFrom(`FREQ=${freq};INTERVAL=${step}`, start), date, 1);
      expect(after("MONTHLY", addMonths(start, step * lap))).toEqual([
        addMonths(start, step * (lap + 1)),
      ]);
      expect(after("WEEKLY", addDays(start, 7 * step * lap))).toEqual([
        addDays(start, 7 * step * (lap + 1)),
      ]);
    }),
    { seed: 31, numRuns: 100 },
  );
  for (const rule of ["FREQ=DAILY", "FREQ=DAILY;BYDAY=MO,TU,WE,TH,FR", "FREQ=WEEKLY;BYDAY=MO,TU"])
    expect(nextDates(seriesFrom(rule, "2000-01-03"), "2060-03-01", 1)).toEqual(["2060-03-02"]);
});

test.for([
  ["weekly", "Give an RRULE"],
  ["FREQ=HOURLY", "FREQ must be DAILY"],
  ["FREQ=DAILY;INTERVAL=0", "INTERVAL must be from 1 to 99"],
  ["FREQ=DAILY;BYHOUR=9", "A rule can have only"],
  ["FREQ=DAILY;UNTIL=20270231", "UNTIL must be a date"],
  ["FREQ=DAILY;FREQ=WEEKLY", "once"],
  ["FREQ=WEEKLY;BYDAY=2MO", "needs FREQ=MONTHLY"],
])("the rule %s is refused", ([rule, advice]) => {
  expect(ruleSchema.safeParse(rule).error.issues[0].message).toContain(advice);
});

async function givenRepeat(repeat, dueOn = "2027-03-01") {
  const given = await givenWorkspace();
  await given.my.tasks.add({ title: "Clear the inbox", repeat, dueOn });
  return {
    ...given,
    id: (await given.my.repeats.list())[0].id,
    /** The due dates of the open tasks once the job has run on that day. */
    async dueOn(date) {
      await given.goTo(date);
      await Promise.all([given.sweep(), given.sweep()]);
      return (await given.my.tasks.list()).open.map(({ dueOn }) => dueOn.slice(5));
    },
  };
}

test("each occurrence is made once, shortly before its day, and a canceled one does not come back", async () => {
  const { my, dueOn } = await givenRepeat("FREQ=WEEKLY;BYDAY=MO,TU");
  expect(await dueOn("2027-03-01")).toEqual(["03-01", "03-02"]);
  expect(await dueOn("2027-03-04")).toEqual(["03-01", "03-02"]);
  expect(await dueOn("2027-03-05")).toEqual(["03-01", "03-02", "03-08"]);
  await my.threads.post({ threadId: (await my.tasks.list()).open[2].id, moveTo: "canceled" });
  expect(await dueOn("2027-03-06")).toEqual(["03-01", "03-02"]);
});

test("after downtime only the latest missed date is made", async () => {
  const { dueOn } = await givenRepeat("FREQ=WEEKLY;BYDAY=MO,TU");
  expect(await dueOn("2027-04-07")).toEqual(["03-01", "04-06"]);
});

test("a pause has no occurrences, and none are made up for afterward", async () => {
  const { owner, clientId, dueOn } = await givenRepeat("FREQ=DAILY");
  await owner.service.pause({ clientId, startsOn: "2027-03-02", resumesOn: "2027-03-09" });
  for (const date of ["2027-03-01", "2027-03-02", "2027-03-05"])
    expect(await dueOn(date)).toEqual(["03-01"]);
  expect(await dueOn("2027-03-08")).toEqual(["03-01"]);
  expect(await dueOn("2027-03-09")).toEqual(["03-01", "03-09", "03-10"]);
});

test("a changed repeat keeps what was made, and a stopped one makes no more", async () => {
  const { id, my, dueOn } = await givenRepeat("FREQ=WEEKLY");
  await overwrite(my.repeats.edit, { repeat: "FREQ=WEEKLY;BYDAY=WE", title: "Tidy up" }, { id });
  expect(await dueOn("2027-03-01")).toEqual(["03-01", "03-03"]);
  expect((await my.tasks.list()).open.map(({ title }) => title)).toEqual([
    "Clear the inbox",
    "Tidy up",
  ]);
  await overwrite(my.repeats.edit, { nextOn: "2027-03-17" }, { id });
  expect(await dueOn("2027-03-10")).toEqual(["03-01", "03-03"]);
  await my.repeats.stop({ id });
  expect(await dueOn("2027-03-17")).toEqual(["03-01", "03-03"]);
  await expect(overwrite(my.repeats.edit, { title: "Again" }, { id })).rejects.toThrow(
    "no longer repeats",
  );
});

test("a repeat that is stopped and started again runs once, and makes no date twice", async () => {
  const { id, my, dueOn } = await givenRepeat("FREQ=WEEKLY");
  const listOpen = async () => (await my.tasks.list()).open;
  expect(await dueOn("2027-03-05")).toEqual(["03-01", "03-08"]);
  await my.repeats.stop({ id });
  const [first, second] = await listOpen();
  expect([first.isRepeating, second.isRepeating]).toEqual([false, false]);

  await my.repeats.start({ taskId: first.id, repeat: "FREQ=WEEKLY" });
  await expect(my.repeats.start({ taskId: second.id, repeat: "FREQ=WEEKLY" })).rejects.toThrow(
    "already repeats",
  );
  expect(await dueOn("2027-03-06")).toEqual(["03-01", "03-08"]);
  expect(await dueOn("2027-03-12")).toEqual(["03-01", "03-08", "03-15"]);
  expect((await listOpen()).map(({ isRepeating }) => isRepeating)).toEqual([true, true, true]);
});

test("tasks do not pile up while the client has no assistant", async () => {
  const { owner, anasId, bea, assign, dueOn } = await givenRepeat("FREQ=DAILY");
  await owner.placements.end({ id: anasId });
  for (const date of ["2027-03-02", "2027-03-03", "2027-03-04"]) {
    expect(await dueOn(date)).toEqual(["03-01"]);
  }
  await assign(bea);
  expect(await dueOn("2027-03-04")).toEqual(["03-01", "03-04", "03-05"]);
});

test("moving a repeat's next date goes in the history", async () => {
  const { id, my, anas } = await givenRepeat("FREQ=WEEKLY");
  await overwrite(my.repeats.edit, { nextOn: "2027-03-22" }, { id });
  const [{ id: threadId }] = (await my.tasks.list()).open;
  expect(
    (await anas.threads.get({ threadId })).items.flatMap(({ changes }) => changes ?? []),
  ).toEqual([{ label: "Next due", from: "Mar 8, 2027", to: "Mar 22, 2027" }]);
});

test("the preview of a changed repeat shows the date that saving it gives", async () => {
  const { my } = await givenWorkspace();
  await my.tasks.add({ title: "Payroll", dueOn: "2027-03-01", repeat: "FREQ=WEEKLY" });
  const [{ id, nextOn }] = await my.repeats.list();
  const repeat = "FREQ=WEEKLY;BYDAY=TH";

  const { dates } = await my.repeats.preview({ repeat, dueOn: nextOn, repeatId: id });
  expect(dates).toEqual(["2027-03-04", "2027-03-11", "2027-03-18", "2027-03-25"]);
  await overwrite(my.repeats.edit, { repeat }, { id });
  expect(await my.repeats.list()).toMatchObject([{ nextOn: "2027-03-04" }]);
});

test("a successor inherits the repeating tasks", async () => {
  const { office, clientId, ana, bea, anasId, assign, goTo, sweep } = await givenWorkspace();
  await office.tasks.add({ clientId, title: "File", repeat: "FREQ=WEEKLY", assistantId: ana.id });
  await goTo("2027-03-03");
  await assign(bea, { replacesId: anasId });
  await goTo("2027-03-08");
  await sweep();
  expect((await bea.api.workday.get()).tasks).toMatchObject([
    { dueOn: "2027-03-01", assistantName: "Bea" },
    { dueOn: "2027-03-08", assistantName: "Bea" },
  ]);
});

test("the published routes add a repeating task and a comment, and list them", async () => {
  const { addAdmin, clientId } = await givenWorkspace();
  const script = await (await addAdmin("Ada Park", "ada@example.com")).signIn();
  const tasks = `/api/v1/clients/${clientId}/tasks`;
  const task = { title: "Invoices", dueOn: "2027-01-31", repeat: "RRULE:FREQ=MONTHLY" };
  const { body } = await script.json("POST", tasks, task);
  expect(body.nextDates).toEqual(["2027-02-28", "2027-03-31", "2027-04-30"]);
  expect((await script.json("POST", tasks, { title: "Once" })).body.nextDates).toEqual([]);
  const never = { title: "Never", repeat: "FREQ=MONTHLY;BYDAY=5MO;BYMONTHDAY=1" };
  expect(await script.json("POST", tasks, never)).toMatchObject({
    status: 400,
    body: { fields: { repeat: "This gives no date after the first one" } },
  });
  expect((await script.json("GET", `${tasks}?status=open`)).body).toMatchObject({
    items: { length: 2 },
    total: 2,
    nextCursor: null,
  });

  const comments = `/api/v1/tasks/${body.id}/comments`;
  await script.json("POST", comments, { text: "Use the new logo" });
  expect((await script.json("GET", comments)).body).toMatchObject({
    items: [{ text: "Use the new logo", authorName: "Ada Park" }],
    total: 1,
  });
  const notATask = await script.json("POST", `/api/v1/tasks/${clientId}/comments`, { text: "Hi" });
  expect(notATask.status).toBe(404);
});
