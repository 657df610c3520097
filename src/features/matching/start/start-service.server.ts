import { and, eq, exists, gt, gte, inArray, isNull, lt, lte, notExists, or } from "drizzle-orm";
import { acceptOffer } from "~/features/agreements/index.server";
import { agreements } from "~/features/agreements/tables.server";
import { agencyToday } from "~/features/assistants/index.server";
import { startProcess } from "~/features/booking/index.server";
import { advanceStage, changeStage } from "~/features/clients/index.server";
import { stages } from "~/features/clients/model";
import { clients, stageChanges } from "~/features/clients/tables.server";
import { releaseHolds } from "~/features/placements/index.server";
import { lastingOf } from "~/features/placements/model";
import { isCurrentOn, placements } from "~/features/placements/tables.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import {
  isOpenSearch,
  lockStanding,
  type OpenStanding,
  record,
  writeSearch,
} from "../search/lock-search.server";
import { expireHolds } from "../search/shortlist.server";
import { candidates, onboardingSteps, searches } from "../tables.server";
import { tellAdmins } from "../tell.server";
import { openChecklist } from "./checklist.server";
import { finishSearch, placeChosen } from "./place-chosen.server";

const isAccepted = eq(agreements.status, "accepted");
const isOwnPlacement = and(eq(placements.status, "active"), isNull(placements.coversId));

/** Clients who have accepted a plan and have not been active since. A stage set by hand stands. */
function findStarting(ctx: Ctx, condition: ReturnType<typeof and>) {
  const wasActive = and(
    eq(stageChanges.clientId, clients.id),
    eq(stageChanges.toStage, "active"),
    gte(stageChanges.changedAt, agreements.acceptedAt),
  );
  return ctx.db
    .select({ clientId: clients.id })
    .from(agreements)
    .innerJoin(clients, eq(clients.id, agreements.clientId))
    .where(
      and(
        isAccepted,
        inArray(clients.stage, stages.slice(0, stages.indexOf("active"))),
        notExists(ctx.db.select().from(stageChanges).where(wasActive)),
        condition,
      ),
    );
}

/** Onboarding once she has accepted, and active once both her plan and her assistant have begun. */
export async function followStage(ctx: Ctx, clientId: string): Promise<void> {
  const { team, today, agreement } = await lockStanding(ctx, clientId);
  const [starting] = await findStarting(ctx, eq(clients.id, clientId));
  if (!starting || !agreement) return;
  const own = lastingOf(team);
  await advanceStage(ctx, clientId, "onboarding");
  for (const { id } of own) await openChecklist(ctx, id, { isHandover: false });
  if (agreement.startsOn <= today && own.some((one) => !one.isUpcoming && !one.isPaused)) {
    await advanceStage(ctx, clientId, "active");
  }
}

/** Her acceptance stands even if whom she chose has since left. The search then goes on. */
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
    await record(
      ctx,
      clientId,
      `The assistant whom she chose could not be placed\nWhy: ${message}`,
    );
    await tellAdmins({ ...ctx, actor: null }, clientId, {
      type: "placement_failed",
      title: `The assistant whom ${standing.name} chose cannot start`,
      message: `${message.replace(/\.$/, "")}. Send a new shortlist.`,
    });
  }
}

/** Does whatever now follows for this client. It is harmless twice. */
async function follow(ctx: Ctx, clientId: string): Promise<void> {
  const { search, ...standing } = await lockStanding(ctx, clientId);
  if (search) {
    const lasting = lastingOf(standing.team);
    const isFormerGone = !lasting.some((one) => one.assistantId === search.formerAssistantId);
    const byHand = isFormerGone && lasting.find(({ createdAt }) => createdAt > search.openedAt);
    if (byHand) await finishSearch(ctx, search, byHand);
    else if (search.chosenAssistantId && standing.agreement) {
      await placeOrSearchAgain(ctx, { ...standing, search }, search.chosenAssistantId);
    } else await expireHolds(ctx, { ...standing, search });
  }
  await followStage(ctx, clientId);
}

type Acceptance = { clientId: string; offerId: string; name: string };

/** Accepts her plan and, in the same transaction, starts all that follows from it. */
export function acceptAndStart(ctx: Ctx, acceptance: Acceptance) {
  const { clientId } = acceptance;
  return inTransaction(ctx, async (ctx) => {
    const { id, startsOn } = await acceptOffer(ctx, acceptance);
    const { stage } = onlyRow(
      await ctx.db.select({ stage: clients.stage }).from(clients).where(eq(clients.id, clientId)),
    );
    if (stage === "churned" || stage === "paused") await changeStage(ctx, clientId, "onboarding");
    await follow(ctx, clientId);

    const { team, search, name } = await lockStanding(ctx, clientId);
    if (team.length === 0 && !search) {
      await startProcess(ctx, clientId);
      await tellAdmins(ctx, clientId, {
        type: "assistant_needed",
        title: `${name} has a plan and no assistant`,
        message: "Start a search for her, or assign someone.",
      });
    }
    return { id, startsOn };
  });
}

/** Holds that have run out, searches that were answered by hand, and first days that have come. */
export async function followJourneys(ctx: Ctx): Promise<void> {
  const today = await agencyToday(ctx);
  const placementOf = (
    clientId: typeof clients.id | typeof searches.clientId,
    more?: ReturnType<typeof and>,
  ) =>
    exists(
      ctx.db
        .select()
        .from(placements)
        .where(and(eq(placements.clientId, clientId), isOwnPlacement, more)),
    );
  const hasAccepted = exists(
    ctx.db
      .select()
      .from(agreements)
      .where(and(eq(agreements.clientId, searches.clientId), isAccepted)),
  );
  const searching = await ctx.db
    .select({ clientId: searches.clientId })
    .from(searches)
    .where(
      and(
        isOpenSearch,
        or(
          lt(searches.holdsUntil, today),
          and(eq(searches.status, "chosen"), hasAccepted),
          placementOf(searches.clientId, gt(placements.createdAt, searches.openedAt)),
        ),
      ),
    );
  const hasNoChecklist = notExists(
    ctx.db.select().from(onboardingSteps).where(eq(onboardingSteps.placementId, placements.id)),
  );
  const hasBegun = and(lte(agreements.startsOn, today), isCurrentOn(today));
  const starting = await findStarting(ctx, placementOf(clients.id, or(hasNoChecklist, hasBegun)));

  for (const { clientId } of [...searching, ...starting]) {
    await inTransaction(ctx, (ctx) => follow(ctx, clientId));
  }
}
