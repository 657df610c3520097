import { and, eq, exists, inArray, isNotNull, lt, not, notExists, or, type SQL } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { agreementStartsBy, runningAgreementOf } from "~/features/agreements/scopes.server";
import { agreements } from "~/features/agreements/tables.server";
import { isInStage, wasArchivedAfter, wasMovedToAfter } from "~/features/clients/scopes.server";
import { clients } from "~/features/clients/tables.server";
import {
  isCurrentOn,
  isOnTeam,
  wasArrangedAfter,
  wasArrangedBefore,
} from "~/features/placements/scopes.server";
import { placements } from "~/features/placements/tables.server";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { isOnShortlist, isOpenSearch } from "../scopes.server";
import { closeSearchOf } from "../search/close-search.server";
import { candidates, onboardingSteps, searches } from "../tables.server";
import { findStarting } from "./follow-stage.server";
import { hasLostItsAssistant } from "./follow-swap.server";
import { followJourney } from "./start-service.server";

function hasPlacement({ db }: Ctx, clientId: AnyPgColumn, condition: SQL | undefined) {
  const ofClient = eq(placements.clientId, clientId);
  return exists(
    db
      .select()
      .from(placements)
      .where(and(ofClient, isOnTeam, condition)),
  );
}

function hasAccepted({ db }: Ctx) {
  return exists(db.select().from(agreements).where(runningAgreementOf(searches.clientId)));
}

function findSearching({ db }: Ctx, condition: SQL | undefined) {
  return db
    .select({ clientId: searches.clientId })
    .from(searches)
    .innerJoin(clients, eq(clients.id, searches.clientId))
    .where(and(isOpenSearch, condition));
}

/** The client has no plan, and was churned or archived after the search began. */
function isLost(ctx: Ctx) {
  return and(
    not(hasAccepted(ctx)),
    or(
      and(isInStage("churned"), wasMovedToAfter("churned", searches.openedAt)),
      wasArchivedAfter(searches.openedAt),
    ),
  );
}

function isAnsweredByHand(ctx: Ctx) {
  const isNew = wasArrangedAfter(searches.openedAt);
  const isFormer = eq(placements.assistantId, searches.formerAssistantId);
  const shortlist = ctx.db
    .select({ id: candidates.assistantId })
    .from(candidates)
    .where(and(eq(candidates.searchId, searches.id), isOnShortlist));
  return or(
    hasPlacement(ctx, searches.clientId, inArray(placements.assistantId, shortlist)),
    hasPlacement(ctx, searches.clientId, and(isNew, isNotNull(placements.replacesId))),
    and(
      hasPlacement(ctx, searches.clientId, isNew),
      not(hasPlacement(ctx, searches.clientId, isFormer)),
    ),
  );
}

/** Holds that have run out, searches that were overtaken, and first days that have come. */
export async function followJourneys(ctx: Ctx): Promise<void> {
  for (const { clientId } of await findSearching(ctx, isLost(ctx))) {
    await closeSearchOf(ctx, clientId);
  }

  const today = await agencyToday(ctx);
  const canBePlaced = and(eq(searches.status, "chosen"), hasAccepted(ctx));
  const searching = await findSearching(
    ctx,
    or(lt(searches.holdsUntil, today), canBePlaced, isAnsweredByHand(ctx)),
  );
  const hasNoChecklist = notExists(
    ctx.db.select().from(onboardingSteps).where(eq(onboardingSteps.placementId, placements.id)),
  );
  const hasBegun = and(agreementStartsBy(today), isCurrentOn(today));
  const starting = await findStarting(
    ctx,
    hasPlacement(ctx, clients.id, or(hasNoChecklist, hasBegun)),
  );
  const isPlacedSince = not(wasArrangedBefore(searches.closedAt));
  const swapped = await ctx.db
    .select({ clientId: searches.clientId })
    .from(searches)
    .where(and(hasLostItsAssistant(today), hasPlacement(ctx, searches.clientId, isPlacedSince)));

  for (const { clientId } of [...searching, ...swapped, ...starting]) {
    await inTransaction(ctx, (ctx) => followJourney(ctx, clientId));
  }
}
