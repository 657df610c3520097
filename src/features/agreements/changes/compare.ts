import { addDays, laterOf } from "~/platform/time/dates";
import { monthlyCentsOn, type Period, periodsUntil, type Schedule } from "../schedule";
import { periodStartAfter } from "../standing";

/** The days on which service stops or starts again. */
function turningDays({ pauses, endsOn }: Schedule): string[] {
  const lastDays = [endsOn, ...pauses.map((pause) => pause.endsOn)];
  return [
    ...pauses.map(({ startsOn }) => startsOn),
    ...lastDays.flatMap((day) => (day ? [addDays(day, 1)] : [])),
  ];
}

const figuresOf = (period?: Period) => ({
  servedDays: period?.servedDays ?? 0,
  includedMinutes: period?.includedMinutes ?? 0,
  priceCents: period?.priceCents ?? 0,
});

/** Each period that a change touches, and what every month costs once it has taken full effect. */
export function compareSchedules(before: Schedule, after: Schedule, today: string) {
  const [was, is] = [turningDays(before), turningDays(after)];
  const horizon = [...was, ...is]
    .filter((day) => !(was.includes(day) && is.includes(day)))
    .reduce(laterOf, today);

  const [old, next] = [periodsUntil(before, horizon), periodsUntil(after, horizon)];
  const periods = (old.length > next.length ? old : next).map(({ startsOn, endsOn }, place) => ({
    startsOn,
    endsOn: laterOf(old[place]?.endsOn ?? endsOn, next[place]?.endsOn ?? endsOn),
    before: figuresOf(old[place]),
    after: figuresOf(next[place]),
  }));
  const from = periodStartAfter(before, horizon);
  return {
    periods: periods.filter((period) => period.before.servedDays !== period.after.servedDays),
    later: {
      from,
      beforeCents: monthlyCentsOn(before, from),
      afterCents: monthlyCentsOn(after, from),
    },
  };
}
