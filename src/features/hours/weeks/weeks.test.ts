import { like } from "drizzle-orm";
import { expect, test } from "vitest";
import { outbox } from "~/platform/tables.server";
import { givenAgreement } from "~/testing/agreements";
import { addDays } from "~/platform/time/dates";
import { givenTeam, givenTime } from "~/testing/hours";
import { timeWeeks } from "../tables.server";
import { insertImportedTime } from "../index.server";
import { remindOfLateWeeks } from "./reminders.server";

const startsOn = "2027-03-08";

test("a week is submitted, returned with a comment, submitted again and approved", async () => {
  const { ctx, owner, ines, hana } = await givenTeam();
  await givenAgreement(ctx, { clientId: hana });
  await ines.log(hana, "2027-03-09", "9");
  await ines.api.hours.weeks.submit({ startsOn });
  const queue = async () => (await owner.hours.weeks.list()).items;
  expect(await queue()).toMatchObject([{ status: "submitted", pendingMinutes: 540, unusual: [] }]);

  await owner.hours.weeks.return({ assistantId: ines.id, startsOn, comment: "Friday is missing" });
  await ines.log(hana, "2027-03-12", "1");
  expect(await ines.api.hours.weeks.get()).toMatchObject({
    status: "returned",
    comment: "Friday is missing",
  });
  await ines.api.hours.weeks.submit({ startsOn });
  expect(await queue()).toMatchObject([{ pendingMinutes: 600, unusual: ["Previously returned"] }]);

  expect(await owner.hours.weeks.approve({ weeks: await queue() })).toEqual({
    approved: 1,
    changed: 0,
  });
  expect(await queue()).toEqual([]);
  expect(await ines.api.hours.weeks.get()).toMatchObject({ status: "approved", comment: null });
});

test("the owner never approves time without having seen it", async () => {
  const { owner, ines, hana } = await givenTeam();
  await ines.log(hana, "2027-03-09", "9");
  await ines.api.hours.weeks.submit({ startsOn });
  const { items: weeks } = await owner.hours.weeks.list();
  await ines.log(hana, "2027-03-10", "8");
  await ines.api.hours.weeks.submit({ startsOn });

  expect(await owner.hours.weeks.approve({ weeks })).toEqual({ approved: 0, changed: 1 });
});

test("time added to an approved week needs its own approval", async () => {
  const { owner, ines, hana } = await givenTeam();
  await ines.log(hana, "2027-03-09", "9");
  await ines.approve(startsOn);
  await owner.hours.entries.add({
    assistantId: ines.id,
    work: "training",
    workedOn: startsOn,
    duration: "1",
  });

  expect((await ines.api.hours.weeks.get()).entries).toMatchObject([
    { workName: "Training", isApproved: false, enteredByName: "Maren Holt" },
    { workName: "Hana Weiss", isApproved: true, enteredByName: null },
  ]);
  expect((await owner.hours.weeks.list()).items).toMatchObject([
    { status: "submitted", pendingMinutes: 60, unusual: ["Time added after approval"] },
  ]);
});

test("the assistant is notified when the owner deletes their time", async () => {
  const { owner, ines, hana } = await givenTeam();
  const { id } = await ines.log(hana, "2027-03-09", "9");
  await owner.hours.entries.delete({ id, assistantId: ines.id });
  const [news] = (await ines.api.notifications.list()).items;
  expect(news.title).toBe("Maren Holt deleted your time entry for Tue, Mar 9");
});

test("a late week gets one reminder, on Tuesday in the assistant's time zone, and an imported week none", async () => {
  const { agency, ctx, ines, hana, joy, addAssistant } = await givenTeam({
    now: "2027-03-01T15:00:00Z",
  });
  await addAssistant("June", [hana]);
  const nell = await addAssistant("Nell", [joy]);
  await addAssistant("Unplaced", []);
  agency.setNow("2027-03-16T03:30:00Z");
  await ines.log(hana, "2027-03-09", "2");
  await insertImportedTime(ctx, [
    {
      assistantId: nell.id,
      clientId: joy,
      workedOn: startsOn,
      minutes: 60,
      note: "",
      isPaidInOldBooks: true,
    },
  ]);
  const reminded = async () => {
    await remindOfLateWeeks(ctx);
    const mails = await ctx.db
      .select()
      .from(outbox)
      .where(like(outbox.subject, "%submit your week"));
    return mails.map(({ toName }) => toName).sort();
  };

  expect(await reminded()).toEqual([]);
  agency.setNow("2027-03-16T04:30:00Z");
  expect(await reminded()).toEqual(["Ines", "June"]);
  expect(await reminded()).toEqual(["Ines", "June"]);
  expect((await ines.api.hours.weeks.get()).owedWeeks).toEqual([{ startsOn, status: "open" }]);
});

test("weeks beyond the first page follow on the next, each with its own time", async () => {
  const { ctx, owner, ines, hana } = await givenTeam({ now: "2028-03-01T15:00:00Z" });
  const mondays = Array.from({ length: 53 }, (_, week) => addDays("2027-01-04", week * 7));
  for (const [week, startsOn] of mondays.entries()) {
    const placed = { assistantId: ines.id, clientId: hana, isApproved: false };
    await givenTime(ctx, { ...placed, on: addDays(startsOn, 6), hours: (week + 1) / 60 });
    await ctx.db.insert(timeWeeks).values({ assistantId: ines.id, startsOn, status: "submitted" });
  }

  const first = await owner.hours.weeks.list();
  const second = await owner.hours.weeks.list({ cursor: first.nextCursor });
  expect([...first.items, ...second.items]).toMatchObject(
    mondays.map((startsOn, week) => ({ startsOn, pendingMinutes: week + 1 })),
  );
  expect([second.nextCursor, await owner.hours.weeks.countSubmitted()]).toEqual([null, 53]);
});
