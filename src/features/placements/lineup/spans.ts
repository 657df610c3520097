// The rule's second half: how many hours a placement has on each of its days.
import { weeklyHoursOf } from "~/features/agreements/model";
import { addDays } from "~/platform/time/dates";
import {
  type Choice,
  holds,
  type HoursSetting,
  type OpenDays,
  type Service,
  type Span,
  type TeamFacts,
} from "./model";

export function planHoursOn({ terms }: Service, day: string): number {
  const inForce = terms.findLast(({ startsOn }) => startsOn <= day) ?? terms[0];
  return weeklyHoursOf(inForce.hoursPerMonth);
}

/** Weekly hours, with the setting that they stem from and the plan's hours that they suit. */
type Standing = { setting: HoursSetting; hoursPerWeek: number; suits: number | null };

/**
 * Hours stay as they were set until the plan's hours change. A client's only assistant then gets the
 * plan's. Two assistants keep theirs, since only the owner knows how to divide the work.
 */
function standingOn(
  facts: TeamFacts,
  choice: Choice,
  own: OpenDays[],
  day: string,
  eve?: Standing,
) {
  const { service, today } = facts;
  const planOn = (day: string) => (service && !choice.coversId ? planHoursOn(service, day) : null);
  const setting = choice.hoursSet.findLast(({ from }) => from <= day) ?? choice.hoursSet[0];
  if (!setting) throw new Error("A placement has no hours.");
  const suits = setting.planHours ?? planOn(setting.from);
  const standing = eve?.setting === setting ? eve : { ...setting, setting, suits };

  const plan = planOn(day);
  const past = day < today ? choice.spans.find((span) => holds(span, day)) : undefined;
  // Whoever worked beside the assistant in the past may have left, so the saved answer says what happened.
  const follows =
    day < today
      ? day >= setting.from && past?.hoursPerWeek === plan && !past.isUndivided
      : own.filter((days) => holds(days, day)).length === 1;
  const isNewPlan = plan !== null && plan !== standing.suits;
  const next = isNewPlan && follows ? { setting, hoursPerWeek: plan, suits: plan } : standing;
  const { hoursPerWeek } = past ?? next;
  const isUndivided = past?.isUndivided ?? (day >= today && isNewPlan && !follows);
  return { standing: next, hoursPerWeek, isUndivided };
}

const edgesOf = ({ startsOn, endsOn }: OpenDays) =>
  endsOn ? [startsOn, addDays(endsOn, 1)] : [startsOn];

/** `own` has the days of each of the client's own assistants, stand-ins left out. */
export function cutIntoSpans(facts: TeamFacts, choice: Choice, days: OpenDays, own: OpenDays[]) {
  const { service, today } = facts;
  const pauses = service?.pauses ?? [];
  const turningDays = new Set([
    today,
    ...[days, ...own, ...pauses, ...choice.spans].flatMap(edgesOf),
    ...choice.hoursSet.map(({ from }) => from),
    ...(service?.terms ?? []).map(({ startsOn }) => startsOn),
  ]);

  const spans: Span[] = [];
  let eve: Standing | undefined;
  for (const day of [...turningDays].filter((day) => holds(days, day)).sort()) {
    const { standing, hoursPerWeek, isUndivided } = standingOn(facts, choice, own, day, eve);
    eve = standing;
    const isPaused = pauses.some((pause) => holds(pause, day));
    const last = spans.at(-1);
    const isSame =
      last?.hoursPerWeek === hoursPerWeek &&
      last.isPaused === isPaused &&
      last.isUndivided === isUndivided;
    if (isSame) continue;
    if (last) last.endsOn = addDays(day, -1);
    spans.push({ startsOn: day, endsOn: days.endsOn, hoursPerWeek, isPaused, isUndivided });
  }
  return spans;
}
