import { isRunning, weeklyHoursOf } from "~/features/agreements/model";
import { PROCESS_DAYS } from "~/features/booking/outcomes/model";
import type { Ctx } from "~/platform/context.server";
import { addDays, laterOf } from "~/platform/time/dates";
import { listSearches, loadJourney } from "../journey/journey.server";
import { briefOf, isOpen } from "../model";
import { loadContenders } from "../ranking/contenders.server";
import { rankAssistants } from "../ranking/rank";
import { needsNoOffer, usualFirstDay } from "../start/place-chosen.server";
import { listTestTasks } from "../test-tasks/queries.server";
import { draftBrief } from "./open-search.server";

/** The day from which a search looks at overlap and time off. */
export const expectedFirstDay = (search: { startsOn: string }, today: string) =>
  laterOf(addDays(search.startsOn, PROCESS_DAYS), today);

/** The owner's search page: the open search with everyone ranked, or a brief to begin one from. */
export async function getSearch(ctx: Ctx, clientId: string) {
  const { search, current, today, team } = await loadJourney(ctx, clientId);
  if (!search || !isOpen(search.status)) {
    // On the assistant's first day the ten days are over, but the page should not yet ask for a new brief.
    const [latest] = await listSearches(ctx, clientId);
    const placed = latest?.firstDayOn && latest.firstDayOn >= today ? latest : null;
    return { today, placed, open: null, brief: await draftBrief(ctx, clientId) };
  }
  const terms = { search, today, team, agreement: isRunning(current) ? current : null };
  const contenders = await loadContenders(ctx, search);
  const open = {
    ...search,
    hoursPerWeek: weeklyHoursOf(search.hoursPerMonth),
    /** Set where the client's choice places the assistant at once, without an offer. */
    usualFirstDay: needsNoOffer(terms) ? usualFirstDay(terms) : null,
    testTasks: await listTestTasks(ctx, search.id),
    assistants: rankAssistants(search, expectedFirstDay(search, today), contenders),
  };
  return { today, placed: null, open, brief: briefOf(search) };
}
