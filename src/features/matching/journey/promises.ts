import { PROCESS_DAYS } from "~/features/booking/outcomes/model";
import { daysBetween } from "~/platform/time/dates";
import { SHORTLIST_DAY } from "../model";

type Dates = { startsOn: string; shortlistedOn: string | null; firstDayOn: string | null };

/** On which day of the process each promise was met, and whether that was in time. */
export function promisesOf({ startsOn, shortlistedOn, firstDayOn }: Dates) {
  const outcome = (date: string | null, promisedDay: number) => {
    if (!date) return null;
    const day = daysBetween(startsOn, date);
    return { day, isKept: day <= promisedDay };
  };
  return {
    shortlist: outcome(shortlistedOn, SHORTLIST_DAY),
    firstDay: outcome(firstDayOn, PROCESS_DAYS),
  };
}
