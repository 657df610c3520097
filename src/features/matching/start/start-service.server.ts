import { eq } from "drizzle-orm";
import { acceptOffer } from "~/features/agreements/index.server";
import { startProcess } from "~/features/booking/index.server";
import { changeStage } from "~/features/clients/index.server";
import { clients } from "~/features/clients/tables.server";
import { releaseHolds } from "~/features/placements/index.server";
import { lastingOf } from "~/features/placements/model";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { lockStanding, type OpenStanding, record, writeSearch } from "../search/lock-search.server";
import { expireHolds } from "../search/shortlist.server";
import { candidates } from "../tables.server";
import { notifyAdminsOfSearch } from "../news.server";
import { dropPlacedCandidates } from "./drop-placed-candidates.server";
import { followStage } from "./follow-stage.server";
import { followSwap } from "./follow-swap.server";
import { finishSearch, placeChosen } from "./place-chosen.server";

/**
 * The client's acceptance stands even if the chosen assistant has since left. The search then
 * continues.
 */
async function placeOrSearchAgain(ctx: Ctx, standing: OpenStanding, assistantId: string) {
  const { clientId, search } = standing;
  try {
    await placeChosen(ctx, standing, assistantId);
  } catch (error) {
    if (!(error instanceof DomainError)) throw error;
    const unchosen = { chosenAssistantId: null, chosenAt: null, holdsUntil: null };
    await writeSearch(ctx, search, { ...unchosen, status: "searching" });
    await ctx.db
      .update(candidates)
      .set({ position: null })
      .where(eq(candidates.searchId, search.id));
    await releaseHolds(ctx, clientId);
    const message = error.fields?.assistantId ?? error.message;
    await record(ctx, clientId, `The chosen assistant could not be placed\nWhy: ${message}`);
    await notifyAdminsOfSearch({ ...ctx, actor: null }, clientId, {
      type: "placement_failed",
      title: `${standing.name}’s chosen assistant cannot start`,
      message: `${message.replace(/\.$/, "")}. Send a new shortlist.`,
    });
  }
}

async function continueSearch(ctx: Ctx, standing: OpenStanding): Promise<void> {
  const search = await dropPlacedCandidates(ctx, standing);
  if (search.chosenAssistantId && standing.agreement) {
    await placeOrSearchAgain(ctx, { ...standing, search }, search.chosenAssistantId);
  } else await expireHolds(ctx, { ...standing, search });
}

/** Takes whatever step is next for this client. It is safe to repeat. */
export async function followJourney(ctx: Ctx, clientId: string): Promise<void> {
  const { search, ...standing } = await lockStanding(ctx, clientId);
  if (search) {
    const lasting = lastingOf(standing.team);
    const isFormerGone = !lasting.some((one) => one.assistantId === search.formerAssistantId);
    const byHand = isFormerGone && lasting.find(({ createdAt }) => createdAt > search.openedAt);
    if (byHand) await finishSearch(ctx, search, byHand);
    else await continueSearch(ctx, { ...standing, search });
  } else await followSwap(ctx, standing);
  await followStage(ctx, clientId);
}

type Acceptance = { clientId: string; offerId: string; name: string };

/**
 * Accepts the client's offer and, in the same transaction, starts everything that follows from it.
 */
export function acceptAndStart(ctx: Ctx, acceptance: Acceptance) {
  const { clientId } = acceptance;
  return inTransaction(ctx, async (ctx) => {
    const { id, startsOn } = await acceptOffer(ctx, acceptance);
    const { stage } = onlyRow(
      await ctx.db.select({ stage: clients.stage }).from(clients).where(eq(clients.id, clientId)),
    );
    if (stage === "churned" || stage === "paused") await changeStage(ctx, clientId, "onboarding");
    await followJourney(ctx, clientId);

    const { team, search, name } = await lockStanding(ctx, clientId);
    if (team.length === 0 && !search) {
      await startProcess(ctx, clientId);
      await notifyAdminsOfSearch(ctx, clientId, {
        type: "assistant_needed",
        title: `${name} has a plan but no assistant`,
        message: "Start a search, or assign an assistant.",
      });
    }
    return { id, startsOn };
  });
}
