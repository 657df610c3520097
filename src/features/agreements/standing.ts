// Where an accepted agreement stands on a given day.
import { addDays, laterOf } from "~/platform/time/dates";
import { billingMonthOf, pauseOn, type Schedule, type Terms } from "./schedule";

export const RENEWAL_WINDOW_DAYS = 30;

export const serviceStates = ["upcoming", "active", "paused", "ended"] as const;
export type ServiceState = (typeof serviceStates)[number];

export function serviceStateOn(schedule: Schedule, date: string): ServiceState {
  if (date < schedule.startsOn) return "upcoming";
  if (date > (schedule.endsOn ?? date)) return "ended";
  return pauseOn(schedule, date) ? "paused" : "active";
}

/** The pause that is running, or else the next that is planned. */
export function comingPause({ pauses }: Schedule, date: string) {
  return pauses.find(({ endsOn }) => date <= (endsOn ?? date)) ?? null;
}

/** Terms that are agreed and have not begun. */
export function comingTerms<Row extends Terms>({ terms }: { terms: Row[] }, date: string) {
  return terms.slice(1).find(({ startsOn }) => startsOn > date) ?? null;
}

/** New terms never split a period, so each period has one price. */
export function periodStartAfter({ billingDay, startsOn }: Schedule, date: string): string {
  return addDays(billingMonthOf(billingDay, laterOf(date, startsOn)).endsOn, 1);
}

export const renewalStates = ["running", "open", "month_to_month", "renewed", "ending"] as const;
export type RenewalState = (typeof renewalStates)[number];

export function renewalOn(schedule: Schedule, date: string) {
  const { termEndsOn } = schedule.terms.at(-1) ?? schedule.terms[0];
  const opensOn = addDays(termEndsOn, -RENEWAL_WINDOW_DAYS);
  const startsOn = periodStartAfter(schedule, laterOf(termEndsOn, date));

  function state(): RenewalState {
    if (schedule.endsOn) return "ending";
    if (comingTerms(schedule, date)) return "renewed";
    if (date > termEndsOn) return "month_to_month";
    return date < opensOn ? "running" : "open";
  }
  return {
    state: state(),
    termEndsOn,
    opensOn,
    /** When a new term would begin. */
    startsOn,
    lastDayIfEnded: date > termEndsOn ? addDays(startsOn, -1) : termEndsOn,
  };
}

export function awaitsAnswer({ state }: { state: RenewalState }): boolean {
  return state === "open" || state === "month_to_month";
}
