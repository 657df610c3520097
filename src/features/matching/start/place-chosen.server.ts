import { and, eq } from "drizzle-orm";
import { earliestStartOf, weeklyHoursOf } from "~/features/agreements/model";
import { termsOn } from "~/features/agreements/schedule";
import { lockAssistant } from "~/features/assistants/index.server";
import { PROCESS_DAYS } from "~/features/booking/outcomes/model";
import { moveFirstDay, placeAssistant, releaseHolds } from "~/features/placements/index.server";
import { lastingOf, teamPath, weekly } from "~/features/placements/model";
import { isHeldPlacement } from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { addDays, laterOf } from "~/platform/time/dates";
import { notifyAdminsOfSearch, retireNews } from "../news.server";
import {
  lockStanding,
  type OpenStanding,
  type Search,
  writeSearch,
} from "../search/lock-search.server";
import { searches } from "../tables.server";
import { openChecklist } from "./checklist.server";

export async function heldHoursOf(ctx: Ctx, clientId: string, assistantId: string) {
  const [hold] = await ctx.db
    .select({ hoursPerWeek: placements.hoursPerWeek })
    .from(placements)
    .where(
      and(
        eq(placements.clientId, clientId),
        eq(placements.assistantId, assistantId),
        isHeldPlacement,
      ),
    );
  return hold?.hoursPerWeek ?? 0;
}

type Terms = Pick<OpenStanding, "search" | "agreement" | "today" | "team">;

export const needsNoOffer = ({ search, agreement }: Terms) =>
  agreement !== null || search.formerAssistantId !== null;

/**
 * A first assistant starts with the plan. A replacement starts on day 10, or on the day that someone who
 * has yet to begin would have. Nobody starts before the plan, or in the past.
 */
export function usualFirstDay({ search, agreement, today, team }: Terms): string {
  const former = lastingOf(team).find((one) => one.assistantId === search.formerAssistantId);
  if (former?.isUpcoming) return former.startsOn;
  const earliest = laterOf(agreement ? earliestStartOf(agreement) : today, today);
  const isFirst = agreement && !search.formerAssistantId;
  return isFirst ? earliest : laterOf(addDays(search.startsOn, PROCESS_DAYS), earliest);
}

/**
 * The brief's hours, unless the assistant is to be the client's only one and the brief has fallen
 * behind the plan.
 */
function wantedHoursOf({ search, agreement, team }: Terms, startsOn: string): number {
  const inBrief = weeklyHoursOf(search.hoursPerMonth);
  const lasting = lastingOf(team);
  if (!agreement || lasting.some((one) => one.assistantId !== search.formerAssistantId)) {
    return inBrief;
  }
  const planOn = (day: string) => weeklyHoursOf(termsOn(agreement, day).hoursPerMonth);
  const plan = planOn(startsOn);
  const [former] = lasting;
  const wasShort = former?.hoursPerWeek === inBrief && inBrief < plan;
  return !search.formerAssistantId || wasShort || plan !== planOn(search.startsOn) ? plan : inBrief;
}

type Placed = { id: string; assistantId: string; startsOn: string };

/** Ends the search with this placement, and lets the other candidates go. */
export async function finishSearch(ctx: Ctx, search: Search, placement: Placed) {
  const now = ctx.clock.now();
  await writeSearch(ctx, search, {
    status: "placed",
    chosenAssistantId: placement.assistantId,
    chosenAt: search.chosenAt ?? now,
    placementId: placement.id,
    firstDayOn: placement.startsOn,
    holdsUntil: null,
    closedAt: now,
  });
  await releaseHolds(ctx, search.clientId);
  await retireNews(ctx, search.clientId);
  await openChecklist(ctx, placement.id, { isHandover: search.formerAssistantId !== null });
}

/**
 * Turns the assistant's hold into a placement. It never overbooks: a larger plan gets only the free
 * hours.
 */
export async function placeChosen(
  ctx: Ctx,
  standing: OpenStanding,
  assistantId: string,
  firstDay?: string | null,
): Promise<void> {
  const { clientId, search } = standing;
  const lasting = lastingOf(standing.team);
  const former = lasting.find((one) => one.assistantId === search.formerAssistantId);
  const startsOn = firstDay ?? usualFirstDay(standing);
  const wanted = wantedHoursOf(standing, startsOn);

  const assistant = await lockAssistant(ctx, assistantId);
  const held = await heldHoursOf(ctx, clientId, assistantId);
  const free = held + Math.max(0, assistant.hoursPerWeek - assistant.placedHours);
  const hoursPerWeek = Math.min(wanted, free) || wanted;
  const replacesId = former?.id;
  const placed = await placeAssistant(ctx, {
    clientId,
    assistantId,
    hoursPerWeek,
    startsOn,
    replacesId,
  });
  await finishSearch(ctx, search, { ...placed, assistantId, startsOn });

  if (hoursPerWeek < wanted) {
    // Even the admin who recorded the step must hear of this.
    await notifyAdminsOfSearch({ ...ctx, actor: null }, clientId, {
      type: "placement_short",
      title: `${standing.name} needs more hours than ${assistant.name} has`,
      message: `${assistant.name} is placed for ${weekly(hoursPerWeek)} of the ${wanted} needed. Increase the hours, or add a second assistant.`,
      link: teamPath(clientId),
    });
  }
}

type Move = { clientId: string; startsOn: string; allowOverbooking?: boolean };

/** Moves the first day of the assistant whom a search has placed, and who has not begun. */
export function moveStart(ctx: Ctx, { clientId, ...move }: Move): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const standing = await lockStanding(ctx, clientId);
    const clientSearches = await ctx.db
      .select()
      .from(searches)
      .where(eq(searches.clientId, clientId));
    const { id, startsOn } = foundRow(
      standing.team.filter(
        (one) => one.isUpcoming && clientSearches.some(({ placementId }) => placementId === one.id),
      ),
      "No assistant is waiting to start.",
    );
    if (move.startsOn === startsOn) return;
    await moveFirstDay(ctx, { ...move, id });
    await ctx.db
      .update(searches)
      .set({ firstDayOn: move.startsOn })
      .where(eq(searches.placementId, id));
  });
}
