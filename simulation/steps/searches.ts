import fc from "fast-check";
import { dateOf, type Day, runningOf } from "../model";
import { firstDayOfChoice, lastingSeatsOf, moveFirstDay, ownSeatsOf, place } from "../team/model";
import { planOn, remove, seatOf, weeklyOf } from "../team/model";
import { isOpen, readSearches, type SearchRow } from "../team/records";
import { assistantAt, attempt, clientAt, previewed, tally, type World } from "../world";
import { type Care, care, outsidersOf } from "./placements";
import { anyAssistant, anyClient, anyPlace, days, inTurn, pick, sometimes, step } from "./step";

/** The drawn client or the next one whose latest search fits. */
async function findSearch(world: World, drawn: number, fits: (search: SearchRow) => unknown) {
  const searches = await readSearches(world);
  for (const client of inTurn(world.agency.clients, drawn)) {
    const search = searches.find(({ clientId }) => clientId === clientAt(world, client).id);
    if (search && fits(search)) return { client, search };
  }
  return null;
}

/** If the client's search has just placed someone, the model does too, on the day that is due. */
export async function followChoice(world: World, client: number, askedDay?: Day): Promise<void> {
  const { model, agency } = world;
  const { id: clientId } = clientAt(world, client);
  const search = (await readSearches(world)).find((one) => one.clientId === clientId);
  const [row] = await agency.rows<{ id: string; assistantId: string; hours: number }>(
    `select id, assistant_id as "assistantId", (hours_set->0->>'hoursPerWeek')::int as hours
      from placements where id = $1 and status = 'active'`,
    [search?.placementId ?? null],
  );
  if (!search || !row || seatOf(model, row.id)) return;

  const indexOf = (id: string) => agency.assistants.findIndex((one) => one.id === id);
  const former = search.formerId ? indexOf(search.formerId) : null;
  const lasting = lastingSeatsOf(model, client);
  const replaced = lasting.find(({ assistant }) => assistant === former);
  const first = askedDay ?? firstDayOfChoice(model, client, { ...search, former });
  // A brief is the owner's word, unless it is for the only assistant and the plan has changed since.
  const agreement = runningOf(model, client);
  const isOwners =
    row.hours <= weeklyOf(search.hoursPerMonth) &&
    (lasting.some((seat) => seat !== replaced) ||
      planOn(agreement, first) === planOn(agreement, search.startsOn));
  const chosen = { id: row.id, client, assistant: indexOf(row.assistantId), hours: row.hours };
  place(model, { ...chosen, first, replaced, by: isOwners ? "owner" : "search" });
  if (replaced && !replaced.hasBegun && replaced.replaces)
    tally("a successor is swapped by a search");
}

async function shortlist(world: World, client: number, draw: { assistant: number; size: number }) {
  const { id: clientId, name } = clientAt(world, client);
  const listed = outsidersOf(world, client, draw.assistant).slice(0, draw.size);
  const people = listed.map((index) => assistantAt(world, index));
  const candidates = people.map(({ id }) => ({ assistantId: id, why: "Calm and quick" }));
  const what = `${name}’s shortlist is ${people.map((one) => one.name).join(", ")}`;
  const done = await attempt(world, what, false, (options) =>
    world.agency.owner.matching.sendShortlist({ clientId, candidates }, options),
  );
  // A candidate's hold takes the place of the same assistant's shelved placement.
  if (done)
    remove(
      world.model,
      (one) => one.client === client && !one.covers && listed.includes(one.assistant),
    );
  return done ? people : [];
}

/** The client chooses, or the owner does for them, and may then name the first day. */
async function choose(world: World, client: number, assistantId: string, draw: Choice) {
  const { id: clientId, name, api } = clientAt(world, client);
  const { matching } = world.agency.owner;
  const day = draw.isPreviewed && draw.inDays !== null ? world.today + draw.inDays : undefined;
  const input = { clientId, assistantId, startsOn: day ? dateOf(day) : null };
  const chosen = world.agency.assistants.find(({ id }) => id === assistantId);
  const what = `${name} chooses ${chosen?.name}${day ? ` from ${input.startsOn}` : ""}`;
  const done = await previewed(
    world,
    { client, preview: draw.isPreviewed && (() => matching.previewChoice(input)) },
    () =>
      attempt(world, what, draw.isLost, (options) =>
        draw.isPreviewed
          ? matching.choose(input, options)
          : api.matching.my.choose({ assistantId }, options),
      ),
  );
  if (done) await followChoice(world, client, day);
}

type Choice = Care & { inDays: number | null };
const choice = { ...care, inDays: fc.option(days(0, 30), { freq: 2 }) };
const listing = { assistant: anyAssistant, size: days(1, 2) };

/** A search takes three steps, so some go straight on, or few would finish before the days pass. */
const onward = { ...choice, ...listing, stages: fc.nat(3) };

async function goOn(
  world: World,
  client: number,
  draw: Choice & Parameters<typeof shortlist>[2] & { stages: number },
) {
  const [first] = draw.stages > 0 ? await shortlist(world, client, draw) : [];
  if (first && draw.stages > 1) await choose(world, client, first.id, draw);
}

export const searchSteps = [
  step(
    "open a search",
    2,
    { ...onward, client: anyClient, hours: days(1, 16) },
    async (world, draw) => {
      const isAlone = (client: number) => ownSeatsOf(world.model, client).length === 0;
      const client = inTurn(world.agency.clients, draw.client).find(isAlone) ?? draw.client;
      const { id: clientId, name } = clientAt(world, client);
      const brief = {
        clientId,
        skills: ["Operations"],
        overlapHours: 0,
        timeZone: "America/New_York",
      };
      const what = `A search for ${draw.hours} hours is opened for ${name}`;
      const done = await attempt(world, what, draw.isLost, (options) =>
        world.agency.owner.matching.openSearch({ ...brief, hoursPerMonth: draw.hours }, options),
      );
      if (done) await goOn(world, client, draw);
    },
  ),
  step("ask for a replacement", 4, { ...onward, place: anyPlace }, async (world, draw) => {
    const lasting = world.agency.clients.flatMap((_, client) =>
      lastingSeatsOf(world.model, client),
    );
    const coming = lasting.filter(({ hasBegun }) => !hasBegun);
    const seat = pick([...coming, ...coming, ...lasting], draw.place);
    if (!seat) return;
    const { name, api } = clientAt(world, seat.client);
    const former = assistantAt(world, seat.assistant);
    const done = await attempt(
      world,
      `${name} asks to replace ${former.name}`,
      draw.isLost,
      (options) => api.matching.my.askForReplacement({ assistantId: former.id }, options),
    );
    if (done) await goOn(world, seat.client, draw);
  }),
  step("send a shortlist", 2, { ...listing, client: anyClient }, async (world, draw) => {
    const found = await findSearch(world, draw.client, ({ status }) => status === "searching");
    if (found) await shortlist(world, found.client, draw);
  }),
  step("choose", 3, { ...choice, client: anyClient, place: anyPlace }, async (world, draw) => {
    const found = await findSearch(world, draw.client, ({ status }) => status === "shortlisted");
    const assistantId = found && pick(found.search.shortlist, draw.place);
    if (assistantId) await choose(world, found.client, assistantId, draw);
  }),
  step(
    "decline or cancel a search",
    1,
    { client: anyClient, isLost: sometimes, isDeclined: fc.boolean() },
    async (world, { client, isLost, isDeclined }) => {
      const found = await findSearch(world, client, isOpen);
      if (!found) return;
      const { id: clientId, name, api } = clientAt(world, found.client);
      const what = `${name}’s ${isDeclined ? "shortlist is declined" : "search is canceled"}`;
      await attempt(world, what, isLost, (options) =>
        isDeclined
          ? api.matching.my.declineAll({}, options)
          : world.agency.owner.matching.closeSearch({ clientId }, options),
      );
    },
  ),
  step(
    "move a first day",
    3,
    { ...care, client: anyClient, inDays: days(0, 45) },
    async (world, draw) => {
      const { model, agency, today } = world;
      const comingOf = (client: number) =>
        ownSeatsOf(model, client).filter(({ hasBegun }) => !hasBegun);
      const client = inTurn(agency.clients, draw.client).find((one) => comingOf(one).length > 0);
      if (client === undefined) return;
      const { id: clientId, name } = clientAt(world, client);
      const input = { clientId, startsOn: dateOf(today + draw.inDays) };
      const { matching } = agency.owner;
      const what = `The first day with ${name} moves to ${input.startsOn}`;
      const done = await previewed(
        world,
        { client, preview: draw.isPreviewed && (() => matching.previewMove(input)) },
        () => attempt(world, what, draw.isLost, (options) => matching.moveStart(input, options)),
      );
      if (!done) return;
      // With two assistants waiting, the records say which one was meant.
      const moved = await agency.rows<{ id: string }>(
        "select placement_id as id from searches where first_day_on = $1",
        [input.startsOn],
      );
      const seat = comingOf(client).find(({ id }) => moved.some((one) => one.id === id));
      if (seat) moveFirstDay(seat, today + draw.inDays);
    },
  ),
];
