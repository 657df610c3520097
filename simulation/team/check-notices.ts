import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { dateOf, type Day, runningOf } from "../model";
import { assistantAt, clientAt, type World } from "../world";
import { type Calendar, daysWithin, seatOf } from "./model";
import { spell, type Work } from "./outlook";
import { type Belief, believedCalendar, type Card, ofNotices, ofPreviews } from "./readers";
import { read, readCards, readDay } from "./readers";
import type { Records } from "./records";

type Who = Pick<Belief, "client" | "assistant" | "isStandIn">;

function lineOf(world: World, { client, assistant, isStandIn }: Who, calendar: Calendar) {
  const who = `${assistantAt(world, assistant).name} ${isStandIn ? "standing in " : ""}for`;
  const days = spell(calendar, world.today);
  return days ? [`${who} ${clientAt(world, client).name}: ${days}`] : [];
}

/** Gives the reading that agrees with the model, and fails if there is none. */
function requireTrue(world: World, outlook: Work[], readings: Belief[][], problem: string) {
  const truth = outlook
    .flatMap(({ seat, calendar }) => lineOf(world, { ...seat, isStandIn: !!seat.covers }, calendar))
    .sort();
  const linesOf = (beliefs: Belief[]) =>
    beliefs.flatMap((one) => lineOf(world, one, believedCalendar(one, world.today))).sort();
  const right = readings.find((beliefs) => isDeepStrictEqual(linesOf(beliefs), truth));
  if (right) return right;
  throw new assert.AssertionError({
    ...{ actual: readings[0] && linesOf(readings[0]), expected: truth },
    message: problem,
  });
}

/** An owner who believed what held before, and then read the preview, knows what holds now. */
export function checkPreview(world: World, outlook: Work[], { emails }: Records): void {
  let readings = [world.told.beliefs];
  for (const { client, changes, isClientEmailed } of world.previews) {
    const { pauses = [], isWaiting, start } = runningOf(world.model, client) ?? {};
    for (const text of changes) {
      const [ofPlan, day] = /^The plan (?:waits|starts on (.*), and)/.exec(text) ?? [];
      if (ofPlan) {
        const isTrue = day ? !isWaiting && start === readDay(day) : isWaiting;
        assert.ok(isTrue, `A change differs from its preview: ${text}`);
        continue;
      }
      const assistant = world.agency.assistants.findIndex(({ name }) => text.startsWith(name));
      readings = read(readings, { client, assistant, pauses }, ofPreviews, text);
    }
    assert.equal(
      emails.some(({ clientId }) => clientId === clientAt(world, client).id),
      isClientEmailed,
      "A preview was wrong about the client’s email.",
    );
  }
  const shown = world.previews.flatMap(({ changes }) => changes).join(" ");
  requireTrue(world, outlook, readings, `A change differs from its preview: ${shown}`);
}

/** An assistant who has read every notice knows each coming day, with its hours and pauses. */
export function checkAssistantsNotices(world: World, outlook: Work[], { notices }: Records): void {
  const { agency, told, model } = world;
  // An assistant who is made inactive cannot sign in, and is told by the owner.
  let readings = [told.beliefs.filter(({ assistant }) => !model.team.inactive.has(assistant))];
  for (const { clientId, userId, message } of notices) {
    const client = agency.clients.findIndex(({ id }) => id === clientId);
    const assistant = agency.assistants.findIndex((one) => one.userId === userId);
    if (assistant >= 0)
      readings = read(readings, { client, assistant, pauses: [] }, ofNotices, message);
  }
  const latest = notices.map(({ message }) => message).join(" | ") || "none";
  const problem = `An assistant’s last notice is not true. New notices: ${latest}`;
  told.beliefs = requireTrue(world, outlook, readings, problem);
}

function cardsDue(world: World, client: number, outlook: Work[]): Card[] {
  const { model } = world;
  const nameOf = ({ assistant }: { assistant: number }) => assistantAt(world, assistant).name;
  const own = outlook
    .filter(({ seat }) => seat.client === client && !seat.covers)
    .map(({ seat, first, last }) => ({ name: nameOf(seat), role: "", first, last }));
  const away = model.team.covers.flatMap((cover) => {
    const [absent, standIn] = [seatOf(model, cover.seat), seatOf(model, cover.standIn)];
    if (absent?.client !== client) return [];
    const days = daysWithin(model, absent, cover);
    const role = standIn ? `Standing in for ${nameOf(absent)}` : "Away";
    const [first, last] = [Math.min(...days), Math.max(...days)];
    return days.length > 0 ? [{ name: nameOf(standIn ?? absent), role, first, last }] : [];
  });
  return [...own, ...away];
}

/** What each subject line claims of the assistant that it begins with, and of the day that it names. */
const claims: [RegExp, (own: Card | undefined, day: Day) => boolean][] = [
  [/^(\w+) (?:now )?starts on (.*)/, (own, day) => own?.first === day],
  [/^(\w+)’s last day is (.*)/, (own, day) => own?.last === day],
  [/^(\w+) (?:will not be starting|no longer works with you)/, (own) => !own],
  [/^(\w+) is staying on/, (own) => own !== undefined],
];

/** The client's latest email about the team still holds. The end of service has an email of its own. */
export function checkClientsEmail(world: World, client: number, outlook: Work[], records: Records) {
  const { told, model, today } = world;
  const { id, name } = clientAt(world, client);
  const due = cardsDue(world, client, outlook);
  const closed = model.agreements.filter((one) => one.client === client && one.isClosed).length;
  const email = records.emails.findLast(({ clientId }) => clientId === id);
  if (email) told.emails[client] = { cards: readCards(email.text), closed };
  const latest = told.emails[client];

  const end = runningOf(model, client)?.end ?? Infinity;
  const linesOf = (cards: Card[]) =>
    cards
      .flatMap(({ name, role, ...days }) => {
        const [first, last] = [Math.max(days.first, today), Math.min(days.last ?? end, end)];
        const until = last === Infinity ? "" : ` to ${dateOf(last)}`;
        return last < first ? [] : [`${name} ${role} from ${dateOf(first)}${until}`];
      })
      .sort();
  assert.deepEqual(
    linesOf(latest?.closed === closed ? latest.cards : []),
    linesOf(due),
    `${name}’s last email about the team is not true.`,
  );
  for (const [subject, isTrue] of claims) {
    const [, who, day = ""] = subject.exec(email?.subject ?? "") ?? [];
    const own = due.find((card) => card.name === who && !card.role);
    assert.ok(!who || isTrue(own, readDay(day)), `${name} was wrongly told “${email?.subject}”.`);
  }
}
