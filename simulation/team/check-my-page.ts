import assert from "node:assert/strict";
import { dateOf, type Day, dayOf, isServed, runningOf } from "../model";
import { assistantAt, clientAt, type World } from "../world";
import type { HasRow } from "./check-hours";
import { firstDayOfChoice, lastingSeatsOf } from "./model";
import type { Work } from "./outlook";
import { isOpen, type Records } from "./records";

const dateOrNull = (day: Day | null) => (day === null ? null : dateOf(day));

async function checkTeam(world: World, client: number, theirs: Work[]): Promise<void> {
  const { name, api } = clientAt(world, client);
  const { members, absences } = await api.my.getTeam();
  const nameOf = ({ seat }: Work) => assistantAt(world, seat.assistant).name;
  const hoursOf = ({ calendar }: Work) => Math.abs(calendar.find(Boolean) ?? 0);
  assert.deepEqual(
    members.map((one) => [one.name, one.startsOn, one.endsOn, one.hoursPerWeek]).sort(),
    theirs
      .map((one) => [nameOf(one), dateOf(one.first), dateOrNull(one.last), hoursOf(one)])
      .sort(),
    `${name}’s page shows another team.`,
  );
  for (const { assistantName, standInName, startsOn, endsOn } of absences) {
    const [from, to] = [dayOf(startsOn), dayOf(endsOn)];
    const isAway = world.model.team.absences.some(
      (one) =>
        assistantAt(world, one.assistant).name === assistantName &&
        one.status === "approved" &&
        one.from <= from &&
        to <= one.to,
    );
    const isCovered = theirs.some(
      (one) => nameOf(one) === standInName && one.first <= from && to <= (one.last ?? 0),
    );
    assert.ok(isAway, `${name}’s page shows an absence that was not approved.`);
    assert.ok(!standInName || isCovered, `${name}’s page promises a stand-in who is not placed.`);
  }
}

async function checkPlan(world: World, client: number): Promise<void> {
  const { name, api } = clientAt(world, client);
  const agreement = runningOf(world.model, client);
  if (!agreement) return;
  const shown = (await api.agreements.my.get()).agreement;
  assert.deepEqual(
    [shown?.isWaiting, shown?.startsOn, shown?.endsOn],
    [agreement.isWaiting, dateOf(agreement.start), dateOrNull(agreement.end)],
    `${name}’s page shows other days of service.`,
  );
  const back = shown?.pause?.resumesOn;
  const isBack = (day: Day) => isServed(agreement, day) || day < agreement.start;
  assert.ok(
    !back || agreement.isWaiting || isBack(dayOf(back)),
    `${name}’s page promises that service resumes on ${back}.`,
  );
}

type Known = { outlook: Work[]; records: Records; hasRow: HasRow };

async function checkJourney(world: World, client: number, { outlook, records, hasRow }: Known) {
  const { model, agency, today } = world;
  const { id, name, api } = clientAt(world, client);
  const page = await api.matching.my.get();
  const latest = records.searches.find(({ clientId }) => clientId === id);
  const search = isOpen(latest) ? latest : undefined;
  const promises = (what: string, isTrue: unknown) =>
    assert.ok(isTrue, `${name}’s page, at “${page.step}”, promises ${what} that the records lack.`);

  const theirs = outlook.filter(({ seat }) => seat.client === client);
  if (page.step === "await_shortlist" && search?.status !== "searching")
    promises(
      "a search",
      (await hasRow(client, "shortlist")) || (await hasRow(client, "unstaffed")),
    );
  if (page.step === "choose") promises("a shortlist", search?.shortlist.length);
  if (page.step === "await_offer") promises("an offer", search && !runningOf(model, client));
  if (page.step === "await_start")
    promises(
      "a start",
      theirs.some(({ first }) => first > today),
    );
  if (page.step === "working")
    promises(
      "an assistant",
      theirs.some(({ first }) => first <= today),
    );

  const { firstDayOn, chosenName } = page.timeline ?? {};
  const isChosen = ({ seat, first }: Work) =>
    assistantAt(world, seat.assistant).name === chosenName && dateOf(first) === firstDayOn;
  if (firstDayOn) promises("a first day", theirs.some(isChosen));
  for (const { assistantId } of page.holdsUntil ? page.candidates : []) {
    const isHeld = records.holds.some(
      (one) => one.clientId === id && one.assistantId === assistantId,
    );
    promises("held hours", isHeld && dayOf(page.holdsUntil ?? "") >= today);
  }
  if (page.step === "choose" && page.choiceStartsOn && search) {
    const former = agency.assistants.findIndex((one) => one.id === search.formerId);
    const first = firstDayOfChoice(model, client, {
      ...search,
      former: former < 0 ? null : former,
    });
    const end = runningOf(model, client)?.end ?? first;
    promises("a choice’s first day", page.choiceStartsOn === dateOf(first) && first <= end);
  }
  const lasting = lastingSeatsOf(model, client).map((one) => assistantAt(world, one.assistant).id);
  for (const { assistantId } of page.replaceable)
    promises("a replacement", lasting.includes(assistantId));
}

/** The client portal promises nothing that the records lack. */
export async function checkMyPage(world: World, client: number, known: Known): Promise<void> {
  const theirs = known.outlook.filter(({ seat }) => seat.client === client);
  await checkTeam(world, client, theirs);
  await checkPlan(world, client);
  await checkJourney(world, client, known);
}
