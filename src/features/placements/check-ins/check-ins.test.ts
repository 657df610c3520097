import { expect, test } from "vitest";
import { givenAgreement } from "~/testing/agreements";
import { givenSmallAgency } from "~/testing/my-page";
import { placeAssistant } from "../index.server";
import { askDueCheckIns } from "./ask.server";
import { checkInDatesAround } from "./model";
import { checkIns } from "./tables.server";

/** Inés works for Hana, by default from today, Monday 1 March 2027. */
async function givenPlacement(terms = {}) {
  const given = await givenSmallAgency();
  const { agency, hana, ines } = given;
  const placed = { clientId: hana.id, assistantId: ines.id, hoursPerWeek: 10, ...terms };
  const placement = await placeAssistant(agency.ctx, placed, { tells: "no one" });
  async function sweepOn(...dates) {
    for (const date of dates) {
      agency.setNow(date.includes("T") ? date : `${date}T15:00:00Z`);
      await Promise.all([askDueCheckIns(agency.ctx), askDueCheckIns(agency.ctx)]);
    }
    const asked = await agency.ctx.db.select().from(checkIns).orderBy(checkIns.dueOn);
    return asked.map(({ dueOn }) => dueOn);
  }
  const lastToken = async () =>
    /check-in\/([\w-]+)\?score=5/.exec((await given.mailsTo(hana.email)).at(-1).html)[1];
  return { ...given, placement, sweepOn, lastToken };
}

test.each([
  ["2027-01-07", null, "2027-01-08"],
  ["2027-01-08", "2027-01-08", "2027-01-31"],
  ["2027-01-31", "2027-01-31", "2027-02-28"],
  ["2027-03-30", "2027-02-28", "2027-03-31"],
])("from 1 January, on %s the last date was %s and the next is %s", (today, last, next) => {
  expect(checkInDatesAround("2027-01-01", today)).toEqual({ last, next });
});

test("the plain text of the email keeps each score's link apart from the next", async () => {
  const { sweepOn, mailsTo, hana } = await givenPlacement();
  await sweepOn("2027-03-08");
  const [{ text }] = await mailsTo(hana.email);
  expect(text.match(/(?<=score=)\S+/g)).toEqual(["1", "2", "3", "4", "5"]);
});

test("a client is asked once on day 7, day 30 and then monthly, during their daytime", async () => {
  const { sweepOn, mailsTo, hana } = await givenPlacement();
  expect(await sweepOn("2027-03-07", "2027-03-08T13:59:00Z")).toEqual([]);
  expect(await sweepOn("2027-03-08", "2027-03-09", "2027-03-31", "2027-04-30")).toEqual([
    "2027-03-08",
    "2027-03-31",
    "2027-04-30",
  ]);
  expect((await mailsTo(hana.email)).map(({ subject }) => subject)).toEqual(
    Array(3).fill("How is it going with Inés?"),
  );
  expect(await hana.api.checkIns.my.listOpen()).toHaveLength(1);
});

test("after downtime, a client is asked about only the latest date", async () => {
  const { sweepOn } = await givenPlacement();
  expect(await sweepOn("2027-05-20", "2027-06-02")).toEqual(["2027-05-31"]);
});

test("a date that passed before the placement was recorded is not asked about", async () => {
  const { sweepOn } = await givenPlacement({ startsOn: "2027-01-28" });
  expect(await sweepOn("2027-03-01", "2027-03-27")).toEqual(["2027-03-27"]);
});

test("no one is asked about a stand-in, or about a date within a pause", async () => {
  const { agency, owner, hana, ines, placement, sweepOn, addAssistant } = await givenPlacement();
  const { id: assistantId } = await addAssistant("June");
  const { id } = await ines.api.assistants.timeOff.request({
    startsOn: "2027-03-01",
    endsOn: "2027-04-30",
  });
  await owner.assistants.timeOff.decide({ id, status: "approved" });
  await owner.cover.giveStandIn({
    timeOffId: id,
    placementId: placement.id,
    assistantId,
    hoursPerWeek: 5,
  });
  await givenAgreement(agency.ctx, { clientId: hana.id });
  await owner.service.pause({ clientId: hana.id, startsOn: "2027-03-07", resumesOn: "2027-03-10" });
  expect(await sweepOn("2027-03-08", "2027-03-10", "2027-03-31")).toEqual(["2027-03-31"]);
});

test("a client's answers are the assistant's rating, and a 3 alerts the owner where a 4 does not", async () => {
  const { agency, owner, hana, ines, sweepOn, lastToken, mailsTo } = await givenPlacement();
  const alerts = async () =>
    (await owner.notifications.list()).items.filter(({ type }) => type === "low_rating");
  await sweepOn("2027-03-08");
  const token = await lastToken();
  expect(await agency.api.checkIns.getByLink({ token })).toEqual({
    assistantName: "Inés",
    state: "open",
  });
  await expect(agency.api.checkIns.answerByLink({ token, score: 6 })).rejects.toThrow(
    "from 1 to 5",
  );
  const twice = await Promise.allSettled(
    [1, 2].map(() => agency.api.checkIns.answerByLink({ token, score: 4 })),
  );
  expect(twice.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect(await alerts()).toEqual([]);

  await sweepOn("2027-03-31");
  const [{ id }] = await hana.api.checkIns.my.listOpen();
  await hana.api.checkIns.my.answer({ id, score: 3, comment: "Replies are slow" });
  const title = "Hana Weiss rated Inés 3 out of 5";
  expect(await alerts()).toMatchObject([{ title, message: "Replies are slow" }]);
  expect(await mailsTo("maren@example.com")).toMatchObject([{ subject: title }]);
  expect((await owner.assistants.get(ines)).rating).toEqual({ mean: 3.5, count: 2 });
});

test("a link closes when the next is sent, and the owner's record answers the open one", async () => {
  const { agency, owner, hana, joy, placement, sweepOn, lastToken } = await givenPlacement();
  await sweepOn("2027-03-08");
  const token = await lastToken();
  await sweepOn("2027-03-31");
  await expect(agency.api.checkIns.answerByLink({ token, score: 5 })).rejects.toThrow("has closed");

  const rating = { placementId: placement.id, score: 5 };
  await expect(owner.checkIns.record({ ...rating, clientId: joy.id })).rejects.toThrow(
    "worked with this client",
  );
  await owner.checkIns.record({ ...rating, clientId: hana.id });
  expect(await hana.api.checkIns.my.listOpen()).toEqual([]);
  expect(await owner.checkIns.list({ clientId: hana.id })).toMatchObject({
    items: [
      { score: 5, isRecorded: true },
      { score: null, isOpen: false },
    ],
    nextOn: "2027-04-30",
  });
});
