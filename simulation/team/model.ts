// Who ought to work for whom, one day at a time, by the manual alone. It imports nothing from the product.
import {
  type Agreement,
  type Day,
  isOver,
  isPaused,
  type Model as Books,
  runningOf,
} from "../model";

/** No step draws a day that is further ahead than this. */
const DAYS_AHEAD = 100;

/** `plan` is what the plan gave a week when they were set. `by` is "capacity" where a rise was held back. */
export type Hours = {
  from: Day;
  hours: number;
  plan: number | null;
  by: "owner" | "search" | "plan" | "capacity";
};

/** One assistant's work for one client, for as long as it has a day left or could get one back. */
export type Seat = {
  id: string;
  client: number;
  assistant: number;
  first: Day;
  hasBegun: boolean;
  replaces?: string;
  /** For a stand-in: the absent assistant's seat, and the last day that was arranged. */
  covers?: { seat: string; last: Day };
  set: Hours[];
  /** The hours of the last day that has passed. */
  had?: Hours;
};

export type Absence = {
  id: string;
  assistant: number;
  from: Day;
  to: Day;
  status: "requested" | "approved" | "declined";
};

/** With no `standIn`, the client does without one. */
export type Cover = { absence: string; seat: string; from: Day; to: Day; standIn?: string };

type Team = {
  day: Day;
  seats: Seat[];
  absences: Absence[];
  covers: Cover[];
  inactive: Set<number>;
  /** For each client and day, the assistants who had a seat. Time is logged for those. */
  worked: Map<string, number[]>;
};

export type Model = Books & { team: Team };

export const weeklyOf = (monthlyHours: number) => Math.max(1, Math.round((monthlyHours * 12) / 52));

export function planOn(agreement: Agreement | undefined, day: Day): number | null {
  const terms = agreement?.terms.findLast(({ from }) => from <= day) ?? agreement?.terms[0];
  return terms ? weeklyOf(terms.hours) : null;
}

export const seatOf = ({ team }: Model, id?: string) => team.seats.find((seat) => seat.id === id);

/** Whether the seat has that day, paused or not. */
export function isDue(model: Model, seat: Seat, day: Day): boolean {
  if (day < seat.first || day > (runningOf(model, seat.client)?.end ?? day)) return false;
  if (!seat.covers) {
    return !model.team.seats.some(({ replaces, first }) => replaces === seat.id && first <= day);
  }
  const absent = seatOf(model, seat.covers.seat);
  return day <= seat.covers.last && absent !== undefined && isDue(model, absent, day);
}

/** The client's own assistants, leaving out those whom the end of service comes before. */
export const ownSeatsOf = (model: Model, client: number) =>
  model.team.seats.filter(
    (seat) =>
      seat.client === client &&
      !seat.covers &&
      isDue(model, seat, Math.max(seat.first, model.team.day)),
  );

export function lastingSeatsOf(model: Model, client: number): Seat[] {
  const own = ownSeatsOf(model, client);
  return own.filter(({ id }) => !own.some(({ replaces }) => replaces === id));
}

/** Hours stay as they were set until the plan's change. Then a client's only assistant gets the plan's. */
function hoursOn(model: Model, seat: Seat, day: Day, eve?: Hours): Hours {
  const agreement = runningOf(model, seat.client);
  const fresh = seat.set.findLast(({ from }) => from <= day && from > (eve?.from ?? 0));
  const held = fresh ?? eve ?? seat.set[0];
  if (!held) throw new Error("A seat has no hours.");
  const plan = planOn(agreement, day);
  if (seat.covers || plan === null || plan === (held.plan ?? planOn(agreement, 0))) return held;
  const isShared = model.team.seats.some(
    (one) => one !== seat && one.client === seat.client && !one.covers && isDue(model, one, day),
  );
  return isShared ? held : { from: held.from, hours: plan, plan, by: "plan" };
}

export const hoursToday = (model: Model, seat: Seat) =>
  hoursOn(model, seat, Math.max(seat.first, model.team.day), seat.had);

/** The weekly hours on each day from today: 0 on a day without work, and negative on a paused one. */
export type Calendar = number[];

export const calendarFrom = (today: Day, hoursOf: (day: Day) => number): Calendar =>
  Array.from({ length: DAYS_AHEAD }, (_, ahead) => hoursOf(today + ahead));

export function calendarOf(model: Model, seat: Seat): Calendar {
  const agreement = runningOf(model, seat.client);
  let eve = seat.had;
  return calendarFrom(model.team.day, (day) => {
    if (!isDue(model, seat, day)) return 0;
    eve = hoursOn(model, seat, day, eve);
    return agreement && isPaused(agreement, day) ? -eve.hours : eve.hours;
  });
}

/** For good. Whoever stood in for them goes too. */
export function remove(model: Model, isLeaving: (seat: Seat) => unknown): void {
  const { team } = model;
  const leaving = team.seats.filter(isLeaving).map(({ id }) => id);
  if (leaving.length === 0) return;
  team.seats = team.seats.filter(({ id }) => !leaving.includes(id));
  team.covers = team.covers.filter(({ seat }) => !leaving.includes(seat));
  remove(model, ({ covers }) => covers && leaving.includes(covers.seat));
}

/** A plan that waits for an assistant starts with the first one, and moves until that day comes. */
function startPlan(model: Model, agreement: Agreement): void {
  const { earliest, isWaiting, start, client, terms } = agreement;
  if (earliest === null || (!isWaiting && start <= model.team.day)) return;
  const first = Math.min(...ownSeatsOf(model, client).map((seat) => seat.first));
  agreement.isWaiting = first === Infinity;
  agreement.start = agreement.isWaiting ? earliest : Math.max(earliest, first);
  if (terms[0]) terms[0].from = agreement.start;
}

/** Draws the consequences of the facts for today. */
export function settle(model: Model): void {
  const { team } = model;
  for (const agreement of model.agreements.filter(({ isClosed }) => !isClosed)) {
    agreement.isClosed = isOver(agreement, team.day);
    if (agreement.isClosed) remove(model, ({ client }) => client === agreement.client);
    else startPlan(model, agreement);
  }
  remove(model, (seat) => seat.hasBegun && !isDue(model, seat, team.day));
  remove(model, ({ covers }) => covers && covers.last < team.day);
  team.covers = team.covers.filter(({ to }) => to >= team.day);
  team.absences = team.absences.filter(({ to }) => to >= team.day);
  for (const seat of team.seats.filter((one) => isDue(model, one, team.day))) {
    if (!seat.hasBegun) Object.assign(seat, { hasBegun: true, first: team.day });
    const key = `${seat.client} ${team.day}`;
    team.worked.set(key, [...new Set([...(team.worked.get(key) ?? []), seat.assistant])]);
  }
}

export function liveUntil(model: Model, today: Day): void {
  const { team } = model;
  settle(model);
  while (team.day < today) {
    for (const seat of team.seats) if (seat.hasBegun) seat.had = hoursToday(model, seat);
    team.day++;
    settle(model);
  }
}

export function setHours(model: Model, seat: Seat, { from, hours, by }: Omit<Hours, "plan">): void {
  const plan = planOn(runningOf(model, seat.client), from);
  seat.set = [...seat.set.filter((one) => one.from < from), { from, hours, plan, by }];
}

type Choice = Pick<Seat, "id" | "client" | "assistant"> &
  Pick<Hours, "hours" | "by"> & { first?: Day; replaced?: Seat };

/** Replacing someone who has not begun is a swap. Anyone new takes the place of those who were shelved. */
export function place(model: Model, { replaced, hours, by, ...choice }: Choice): void {
  const swapped = replaced?.hasBegun ? undefined : replaced;
  const first = choice.first ?? swapped?.first ?? model.team.day;
  const own = ownSeatsOf(model, choice.client);
  remove(model, (one) => one.client === choice.client && !one.covers && !own.includes(one));
  remove(model, (one) => one === swapped);
  const replaces = swapped ? swapped.replaces : replaced?.id;
  const seat = { ...choice, first, replaces, hasBegun: false, set: [] };
  setHours(model, seat, { from: first, hours, by });
  model.team.seats.push(seat);
}

/** The hours that were to hold on the first day move with it. */
/** A colleague who has yet to begin becomes the successor. Any other ends the replaced seat at once. */
export function takeOver(model: Model, own: Seat, replaced: Seat): void {
  if (own.replaces === replaced.id) return;
  const hasNoSuccessor = lastingSeatsOf(model, own.client).includes(replaced);
  if (!own.hasBegun && !own.replaces && replaced.hasBegun && hasNoSuccessor) {
    own.replaces = replaced.id;
  } else remove(model, (seat) => seat === replaced);
}

export function moveFirstDay(seat: Seat, first: Day): void {
  const opening = seat.set.findLast(({ from, by }) => from <= seat.first && by !== "capacity");
  const later = seat.set.filter(({ from }) => from > seat.first);
  if (opening && first < seat.first) seat.set = [{ ...opening, from: first }, ...later];
  seat.first = first;
}

/** The days of that run, from today on, on which the seat's assistant would work. */
export function daysWithin(model: Model, seat: Seat, { from, to }: { from: Day; to: Day }): Day[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index).filter(
    (day) => day >= model.team.day && isDue(model, seat, day),
  );
}

export function dropCovers(model: Model, isDropped: (cover: Cover) => boolean): void {
  const dropped = model.team.covers.filter(isDropped);
  remove(model, ({ id }) => dropped.some(({ standIn }) => standIn === id));
  model.team.covers = model.team.covers.filter((cover) => !dropped.includes(cover));
}

type StandIn = { id: string; assistant: number; hours: number };

/** Takes the place of what was arranged before. A stand-in who is named again stays on. */
export function arrange(model: Model, absence: Absence, absent: Seat, standIn?: StandIn): void {
  const { team } = model;
  const days = daysWithin(model, absent, absence);
  const [from, to] = [Math.min(...days), Math.max(...days)];
  const isFormer = (cover: Cover) => cover.absence === absence.id && cover.seat === absent.id;
  dropCovers(model, (cover) => isFormer(cover) && cover.standIn !== standIn?.id);
  team.covers = team.covers.filter((cover) => !isFormer(cover));
  team.covers.push({ absence: absence.id, seat: absent.id, from, to, standIn: standIn?.id });
  if (!standIn) return;

  const { id, assistant, hours } = standIn;
  const kept = seatOf(model, id);
  const seat: Seat = {
    ...{ id, assistant, client: absent.client, hasBegun: kept?.hasBegun ?? false },
    first: kept?.hasBegun ? kept.first : from,
    covers: { seat: absent.id, last: to },
    set: [{ from, hours, plan: null, by: "owner" }],
  };
  team.seats = [...team.seats.filter((one) => one !== kept), seat];
}

export type Search = { startsOn: Day; former: number | null };
const PROCESS_DAYS = 10;

/** A first assistant starts with the plan, and a replacement on day 10 or on the swapped one's day. */
export function firstDayOfChoice(model: Model, client: number, { startsOn, former }: Search): Day {
  const replaced = lastingSeatsOf(model, client).find(({ assistant }) => assistant === former);
  if (replaced && !replaced.hasBegun) return replaced.first;
  const agreement = runningOf(model, client);
  const earliest = Math.max(model.team.day, agreement?.earliest ?? agreement?.start ?? 0);
  return former === null ? earliest : Math.max(earliest, startsOn + PROCESS_DAYS);
}
