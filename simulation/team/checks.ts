import assert from "node:assert/strict";
import { dateOf, runningOf } from "../model";
import { clientAt, tally, type World } from "../world";
import { checkNoRiseOverbooks, checkPlacedDays, checkStaffing } from "./check-hours";
import { followAlerts, type HasRow } from "./check-hours";
import { checkMyPage } from "./check-my-page";
import { checkAssistantsNotices, checkClientsEmail, checkPreview } from "./check-notices";
import { isDue, seatOf, settle } from "./model";
import { outlookOf, type Work } from "./outlook";
import { readRecords } from "./records";

/** A page is asked again only when something that it could depend on has changed. */
function hasChanged({ lastSeen }: World, key: string, facts: unknown): boolean {
  const seen = JSON.stringify(facts);
  return lastSeen.get(key) !== seen && Boolean(lastSeen.set(key, seen));
}

/** Asks as the assistant: today, and on both sides of the next turn, which no job has prepared. */
async function checkAccess(world: World, assistant: number, theirs: Work[]): Promise<void> {
  const { agency, today } = world;
  const { name, api } = agency.assistants[assistant] ?? assert.fail();
  const clientsOn = (ahead: number) => {
    const open = theirs.filter(({ calendar }) => (calendar[ahead] ?? 0) > 0);
    return [...new Set(open.map(({ seat }) => clientAt(world, seat.client).name))].sort();
  };
  const turn = Math.min(
    ...theirs.map(({ calendar }) => {
      const ahead = calendar.findIndex((hours) => hours > 0 !== (calendar[0] ?? 0) > 0);
      return ahead < 0 ? Infinity : ahead;
    }),
  );
  for (const ahead of new Set(turn === Infinity ? [0] : [0, turn - 1, turn])) {
    const open = await agency.peekAt(today + ahead, () => api.placements.listMyClients());
    assert.deepEqual(
      open.map(({ firstName }) => firstName),
      clientsOn(ahead),
      `${name} can open the wrong clients on ${dateOf(today + ahead)}.`,
    );
  }
}

/** Counts the meetings of two changes that the simulation is there to bring about. */
function tallyMeetings(world: World, outlook: Work[]): void {
  const { model } = world;
  const before = world.meetings;
  world.meetings = new Set();
  for (const seat of model.team.seats) {
    const last = outlook.find((one) => one.seat === seat)?.last;
    const absent = seatOf(model, seat.covers?.seat);
    const isCut =
      absent &&
      seat.covers &&
      !isDue(model, absent, seat.covers.last) &&
      model.team.seats.some(
        ({ replaces, first }) => replaces === absent.id && first <= (seat.covers?.last ?? 0),
      );
    const states = [
      [last === undefined, "a placement is shelved", "a shelved placement comes back"],
      [isCut, "cover is cut by a changeover", "cover that was cut extends again"],
    ] as const;
    for (const [holds, begins, ends] of states) {
      const key = `${seat.id} ${begins}`;
      if (holds) world.meetings.add(key);
      if (Boolean(holds) !== before.has(key)) tally(holds ? begins : ends);
    }
  }
}

export async function checkTeams(world: World): Promise<void> {
  const { agency, model, told, today } = world;
  const records = await readRecords(world);
  settle(model);
  followAlerts(world, records);
  const outlook = outlookOf(model);
  tallyMeetings(world, outlook);

  for (const index of agency.assistants.keys()) {
    const theirs = outlook.filter(({ seat }) => seat.assistant === index);
    const placed = records.placed.filter(
      ({ id }) => (seatOf(model, id)?.assistant ?? index) === index,
    );
    const facts = [placed.length > 0 && today, placed, theirs.map(({ calendar }) => calendar)];
    if (hasChanged(world, `assistant ${index}`, facts)) await checkAccess(world, index, theirs);
  }
  checkPlacedDays(world, outlook, records);
  if (world.hasRenewed) checkNoRiseOverbooks(world, outlook);
  if (world.previews.length > 0) checkPreview(world, outlook, records);
  checkAssistantsNotices(world, outlook, records);

  const hasRow: HasRow = async (client, kind) =>
    (await agency.readQueue(kind)).some(({ clientId }) => clientId === clientAt(world, client).id);
  for (const [client, { id }] of agency.clients.entries()) {
    checkClientsEmail(world, client, outlook, records);
    const theirs = <Row extends { clientId: string }>(rows: Row[]) =>
      rows.filter(({ clientId }) => clientId === id);
    const { start, end, isWaiting, pauses, terms } = runningOf(model, client) ?? {};
    const seats = model.team.seats.filter((seat) => seat.client === client);
    const facts = [
      [today, start, end, isWaiting, pauses, terms, seats],
      [theirs(records.placed), theirs(records.holds), theirs(records.searches)],
      model.team.absences.filter((one) => seats.some((seat) => seat.assistant === one.assistant)),
      model.team.covers.filter((one) => seats.some((seat) => seat.id === one.seat)),
    ];
    if (!hasChanged(world, `team ${client}`, facts)) continue;
    await checkStaffing(world, client, hasRow);
    await checkMyPage(world, client, { outlook, records, hasRow });
  }

  told.lastNotice = records.notices.at(-1)?.position ?? told.lastNotice;
  told.lastEmail = records.emails.at(-1)?.position ?? told.lastEmail;
  Object.assign(world, { previews: [], hasRenewed: false });
}
