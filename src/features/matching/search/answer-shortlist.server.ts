// The client's three possible answers. An admin can record any of them on the client's behalf.
import { and, eq } from "drizzle-orm";
import { weeklyHoursOf } from "~/features/agreements/model";
import { getAssistant } from "~/features/assistants/index.server";
import { isInactive } from "~/features/assistants/model";
import { holdAssistant, releaseHolds, requireDayAhead } from "~/features/placements/index.server";
import type { Ctx } from "~/platform/context.server";
import { foundRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { retireNews, notifyAdminsOfSearch } from "../news.server";
import { followStage } from "../start/follow-stage.server";
import { heldHoursOf, needsNoOffer, placeChosen } from "../start/place-chosen.server";
import { candidates } from "../tables.server";
import { lockSearch, record, type Search, writeSearch } from "./lock-search.server";
import { isShortlistedIn, releaseUnchosen, shortlistOf } from "./shortlist.server";

async function candidateOf(ctx: Ctx, search: Search, assistantId: string) {
  const shortlist = await shortlistOf(ctx, search);
  return foundRow(
    shortlist.filter(({ id }) => id === assistantId.toLowerCase()),
    "This assistant is not on the shortlist.",
  );
}

type Choice = {
  clientId: string;
  assistantId: string;
  /** The assistant's first day, if no offer will set it. */
  startsOn?: string | null;
  allowOverbooking?: boolean;
};

/** A candidate whose hold has expired can still be chosen, as long as the hours are still free. */
async function keepHours(ctx: Ctx, search: Search, { assistantId, allowOverbooking }: Choice) {
  const { clientId } = search;
  const { name, status } = await getAssistant(ctx, assistantId);
  // A client is not told how full an assistant's week is.
  const unavailable = `${name} is no longer available. Choose someone else, or ask for a new shortlist.`;
  if (isInactive({ status })) throw new DomainError("CONFLICT", unavailable);
  if (await heldHoursOf(ctx, clientId, assistantId)) return;
  const hoursPerWeek = weeklyHoursOf(search.hoursPerMonth);
  await holdAssistant(ctx, { clientId, assistantId, hoursPerWeek, allowOverbooking }).catch(
    (error: unknown) => {
      throw error instanceof DomainError && !ctx.actor
        ? new DomainError("CONFLICT", unavailable)
        : error;
    },
  );
}

/**
 * The client can choose again until accepting a plan. If there is already a plan, choosing places
 * the assistant.
 */
export function chooseCandidate(ctx: Ctx, choice: Choice): Promise<void> {
  const { clientId, startsOn } = choice;
  return inTransaction(ctx, async (ctx) => {
    const standing = await lockSearch(ctx, clientId);
    const { id, name } = await candidateOf(ctx, standing.search, choice.assistantId);
    if (standing.search.chosenAssistantId === id) return;
    if (startsOn) requireDayAhead(startsOn, standing.today);
    await keepHours(ctx, standing.search, choice);

    const chosen = { status: "chosen", chosenAssistantId: id, chosenAt: ctx.clock.now() } as const;
    const search = { ...standing.search, ...chosen };
    await writeSearch(ctx, search, chosen);
    if (!search.holdsUntil) await releaseUnchosen(ctx, search);
    await record(ctx, clientId, `${standing.name} chose ${name}`);
    const isFinal = needsNoOffer(standing);
    await notifyAdminsOfSearch(ctx, clientId, {
      type: "candidate_chosen",
      title: `${standing.name} chose ${name}`,
      message: isFinal
        ? `${name} is being placed. Check the start date.`
        : "The next step is the client’s offer.",
    });
    if (!isFinal) return;
    await placeChosen(ctx, { ...standing, search }, id, startsOn).catch((error: unknown) => {
      // Why an assistant cannot be placed is written for an admin, who can do something about it.
      const refusal = `We cannot start ${name} right now. Choose someone else, or contact us.`;
      throw error instanceof DomainError && !ctx.actor
        ? new DomainError("CONFLICT", refusal)
        : error;
    });
    await followStage(ctx, clientId);
  });
}

export function askForInterview(ctx: Ctx, clientId: string, assistantId: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { search, name } = await lockSearch(ctx, clientId);
    const candidate = await candidateOf(ctx, search, assistantId);
    if (candidate.interviewAskedAt) return;
    await ctx.db
      .update(candidates)
      .set({ interviewAskedAt: ctx.clock.now() })
      .where(and(isShortlistedIn(search), eq(candidates.assistantId, assistantId)));
    await record(ctx, clientId, `${name} asked to interview ${candidate.name}`);
    await notifyAdminsOfSearch(ctx, clientId, {
      type: "interview_requested",
      title: `${name} would like to meet ${candidate.name}`,
      message: "Schedule the interview, or email the client a link to pick a time.",
    });
  });
}

/** The search continues with its original deadlines. */
export function declineAll(ctx: Ctx, clientId: string, reason: string | null): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { search, name } = await lockSearch(ctx, clientId);
    if (search.status === "searching")
      throw new DomainError("CONFLICT", "There is no open shortlist.");
    const declinedAt = ctx.clock.now();
    await ctx.db
      .update(candidates)
      .set({ position: null, interviewAskedAt: null, declinedAt })
      .where(isShortlistedIn(search));
    await writeSearch(ctx, search, {
      status: "searching",
      holdsUntil: null,
      chosenAssistantId: null,
      chosenAt: null,
      declinedAt,
      declineReason: reason,
    });
    await releaseHolds(ctx, clientId);
    await retireNews(ctx, clientId);
    await record(
      ctx,
      clientId,
      `${name} declined the shortlist${reason ? `\nWhy: ${reason}` : ""}`,
    );
    await notifyAdminsOfSearch(ctx, clientId, {
      type: "shortlist_declined",
      title: `${name} would like other candidates`,
      message: reason ?? "No reason was given.",
    });
  });
}
