import assert from "node:assert/strict";
import type { RowKind } from "../agency";
import { dateOf, isServed, runningOf, sum } from "../model";
import { assistantAt, clientAt, tally, type World } from "../world";
import { calendarFrom, hoursToday, ownSeatsOf, planOn } from "./model";
import { outlookOf, spell, type Work } from "./outlook";
import { believedCalendar, believedHoursOn, readDay } from "./readers";
import type { Records } from "./records";

const mostOf = (hours: { hours: number }[]) => Math.max(...hours.map((one) => one.hours));

/**
 * Who has room depends on holds and on endings that can be undone, so the model follows the owner's
 * alert. The alert must be about an assistant who could really be overbooked.
 */
export function followAlerts(world: World, { notices, holds }: Records): void {
  const { model, agency, told } = world;
  for (const { clientId, message } of notices) {
    const [, date, name] = /^From (.*), the plan .* overbook (\w+):/.exec(message) ?? [];
    if (!date) continue;
    const client = agency.clients.findIndex(({ id }) => id === clientId);
    const seat = ownSeatsOf(model, client).find(
      (one) => assistantAt(world, one.assistant).name === name,
    );
    assert.ok(seat, `The owner was alerted about someone who is not placed: ${message}`);
    const from = readDay(date);
    const plan = planOn(runningOf(model, client), from) ?? 0;
    const { id, capacity } = assistantAt(world, seat.assistant);
    const others = [
      ...told.beliefs
        .filter((one) => one.assistant === seat.assistant)
        .filter((one) => one.client !== client || one.isStandIn)
        .map(({ hours }) => mostOf(hours)),
      ...outlookOf(model)
        .filter((one) => one.seat.assistant === seat.assistant && one.seat !== seat)
        .map(({ calendar }) => Math.max(...calendar.map(Math.abs))),
      ...holds.filter(({ assistantId }) => assistantId === id).map(({ hours }) => hours),
    ];
    assert.ok(plan + sum(others) > capacity, `${name} had room for the plan’s hours: ${message}`);

    const was = told.beliefs.find(
      (one) => one.client === client && one.assistant === seat.assistant && !one.isStandIn,
    );
    const set = seat.set.findLast((one) => one.from <= from) ?? seat.set[0];
    const hours = was ? believedHoursOn(was, from) : (set?.hours ?? 0);
    seat.set = [...seat.set, { from, hours, plan, by: "capacity" as const }];
    seat.set.sort((a, b) => a.from - b.from);
    tally("a rise in hours is held back");
  }
}

export function checkNoRiseOverbooks(world: World, outlook: Work[]): void {
  const { agency, told, today } = world;
  for (const [index, { name, capacity }] of agency.assistants.entries()) {
    const before = told.beliefs
      .filter(({ assistant }) => assistant === index)
      .map((belief) => believedCalendar(belief, today));
    const after = outlook.filter(({ seat }) => seat.assistant === index).map((one) => one.calendar);
    for (const ahead of after[0]?.keys() ?? []) {
      const loadOf = (all: number[][]) => sum(all.map((one) => Math.abs(one[ahead] ?? 0)));
      if (loadOf(after) > Math.max(capacity, loadOf(before)))
        assert.fail(`A renewal overbooks ${name} on ${dateOf(today + ahead)}.`);
    }
  }
}

/** Each placement is on record with the model's days, hours and pauses. */
export function checkPlacedDays(world: World, outlook: Work[], { placed }: Records): void {
  const { today, model } = world;
  const nameOf = (id: string) => {
    const seat = model.team.seats.find((one) => one.id === id);
    if (!seat) return "Someone who has left";
    return `${assistantAt(world, seat.assistant).name} for ${clientAt(world, seat.client).name}`;
  };
  const onRecord = placed.map(({ id, spans }) => {
    const calendar = calendarFrom(today, (day) => {
      const span = spans.find(({ from, to }) => from <= day && day <= (to ?? day));
      return span ? span.hours * (span.isPaused ? -1 : 1) : 0;
    });
    return `${nameOf(id)}: ${spell(calendar, today)}`;
  });
  assert.deepEqual(
    onRecord.sort(),
    outlook.map(({ seat, calendar }) => `${nameOf(seat.id)}: ${spell(calendar, today)}`).sort(),
    "The placed days and hours are not the model’s.",
  );
}

export type HasRow = (client: number, kind: RowKind) => Promise<boolean>;

/** A client who pays for today has the plan's hours, or those that the owner set, or a row in the queue. */
export async function checkStaffing(world: World, client: number, hasRow: HasRow): Promise<void> {
  const { model, today } = world;
  const { name } = clientAt(world, client);
  const agreement = runningOf(model, client);
  if (!agreement || !isServed(agreement, today)) return;
  const working = model.team.seats.filter((seat) => seat.client === client && seat.hasBegun);
  const hours = working.filter(({ covers }) => !covers).map((seat) => hoursToday(model, seat));
  if (hours.length === 0) {
    const problem = `${name} pays, has no assistant, and is not in the queue.`;
    assert.ok(await hasRow(client, "unstaffed"), problem);
    return;
  }

  const [plan, placed] = [planOn(agreement, today) ?? 0, sum(hours.map((one) => one.hours))];
  const isOwners = hours.some((one) => one.by === "owner" && (one.plan ?? plan) === plan);
  if (placed < plan || (placed > plan && !isOwners)) {
    const problem = `${name} has ${placed} hours a week on a plan of ${plan}, and is not in the queue.`;
    assert.ok(await hasRow(client, "placed-hours"), problem);
  }

  for (const seat of working) {
    const absence = model.team.absences.find(
      ({ assistant, status, from }) =>
        assistant === seat.assistant && status === "approved" && from <= today,
    );
    const cover = model.team.covers.find(
      (one) => one.absence === absence?.id && one.seat === seat.id && one.from <= today,
    );
    if (!absence || (cover && (!cover.standIn || working.some(({ id }) => id === cover.standIn))))
      continue;
    const problem = `${name}’s assistant is away, with nothing arranged and no row in the queue.`;
    assert.ok(await hasRow(client, "cover"), problem);
  }
}
