// How two answers of the rule differ. Previews, the timeline and every notice are worded from this.
import { addDays, laterOf } from "~/platform/time/dates";
import { holds, hoursOn, isPlaced, type Lineup, type OpenDays, type Stint } from "./model";

export type HoursStep = { from: string; hoursPerWeek: number };

export type Change = { stint: Stint } & (
  | { kind: "added" | "first_day" | "last_day" | "hours" | "pauses" }
  /** `was` has the days that everyone had been told. */
  | { kind: "called_off"; was: Stint }
  /** `isAsPlanned` says that its last day simply passed. */
  | { kind: "ended"; isAsPlanned: boolean }
);

/** The weekly hours from that day on, with one step for each change. */
export function hoursFrom({ spans }: Stint, day: string): HoursStep[] {
  return spans
    .filter(({ endsOn }) => (endsOn ?? day) >= day)
    .filter((span, place, coming) => span.hoursPerWeek !== coming[place - 1]?.hoursPerWeek)
    .map(({ startsOn, hoursPerWeek }) => ({ from: laterOf(startsOn, day), hoursPerWeek }));
}

/** The runs of paused days that are not over. */
export function pausesFrom({ spans }: Stint, day: string): OpenDays[] {
  const runs: OpenDays[] = [];
  for (const { startsOn, endsOn } of spans.filter(({ isPaused }) => isPaused)) {
    const last = runs.at(-1);
    if (last?.endsOn === addDays(startsOn, -1)) last.endsOn = endsOn;
    else runs.push({ startsOn, endsOn });
  }
  return runs.filter(({ endsOn }) => (endsOn ?? day) >= day);
}

/** Today, and each later day on which either answer has a new span. */
export function turningDaysOf(today: string, ...stints: Stint[]): string[] {
  const starts = stints.flatMap(({ spans }) => spans.map(({ startsOn }) => startsOn));
  return [...new Set([today, ...starts.filter((day) => day > today)])].sort();
}

function changesOf(was: Stint | undefined, stint: Stint, today: string): Change[] {
  if (!was || !isPlaced(was)) return isPlaced(stint) ? [{ kind: "added", stint }] : [];
  if (stint.state === "over") {
    return [{ kind: "ended", stint, isAsPlanned: (was.endsOn ?? today) < today }];
  }
  if (!isPlaced(stint)) return [{ kind: "called_off", stint, was }];

  const hasOtherHours = turningDaysOf(today, was, stint).some(
    (day) => holds(stint, day) && hoursOn(was.spans, day) !== hoursOn(stint.spans, day),
  );
  const pausesOf = (one: Stint) => JSON.stringify(pausesFrom(one, today));
  const differs = {
    first_day: was.startsOn !== stint.startsOn,
    last_day: was.endsOn !== stint.endsOn,
    hours: hasOtherHours || hoursFrom(was, today).length !== hoursFrom(stint, today).length,
    pauses: pausesOf(was) !== pausesOf(stint),
  };
  const kinds = ["first_day", "last_day", "hours", "pauses"] as const;
  return kinds.filter((kind) => differs[kind]).map((kind) => ({ kind, stint }));
}

/** Whoever leaves comes first, so that the last thing each person reads is what now holds. */
export function compareLineups(before: Lineup, after: Lineup): Change[] {
  const changes = after.stints.flatMap((stint) =>
    changesOf(
      before.stints.find(({ id }) => id === stint.id),
      stint,
      after.today,
    ),
  );
  return changes.sort((a, b) => Number(isPlaced(a.stint)) - Number(isPlaced(b.stint)));
}
