import {
  and,
  eq,
  exists,
  gt,
  isNotNull,
  isNull,
  lt,
  lte,
  not,
  notExists,
  or,
  type SQL,
} from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import { agreements } from "~/features/agreements/tables.server";
import { clients, stageChanges } from "~/features/clients/tables.server";
import { isCurrentOn, placements } from "~/features/placements/tables.server";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { closeSearchOf } from "../search/close-search.server";
import { isOpenSearch } from "../search/lock-search.server";
import { onboardingSteps, searches } from "../tables.server";
import { findStarting } from "./follow-stage.server";
import { followJourney } from "./start-service.server";

function hasPlacement({ db }: Ctx, clientId: AnyPgColumn, condition: SQL | undefined) {
  const isOwn = and(eq(placements.status, "active"), isNull(placements.coversId));
  const isHers = eq(placements.clientId, clientId);
  return exists(
    db
      .select()
      .from(placements)
      .where(and(isHers, isOwn, condition)),
  );
}

function hasAccepted({ db }: Ctx) {
  const isHers = and(eq(agreements.clientId, searches.clientId), eq(agreements.status, "accepted"));
  return exists(db.select().from(agreements).where(isHers));
}

function findSearching({ db }: Ctx, condition: SQL | undefined) {
  return db
    .select({ clientId: searches.clientId })
    .from(searches)
    .innerJoin(clients, eq(clients.id, searches.clientId))
    .where(and(isOpenSearch, condition));
}

/** She has no plan, and was churned or archived after her search began. */
function isLost(ctx: Ctx) {
  const churnedSince = and(
    eq(stageChanges.clientId, clients.id),
    eq(stageChanges.toStage, "churned"),
    gt(stageChanges.changedAt, searches.openedAt),
  );
  const hasLeft = exists(ctx.db.select().from(stageChanges).where(churnedSince));
  return and(
    not(hasAccepted(ctx)),
    or(and(eq(clients.stage, "churned"), hasLeft), gt(clients.archivedAt, searches.openedAt)),
  );
}

function isAnsweredByHand(ctx: Ctx) {
  const isNew = gt(placements.createdAt, searches.openedAt);
  const isFormer = eq(placements.assistantId, searches.formerAssistantId);
  return or(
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
  const hasBegun = and(lte(agreements.startsOn, today), isCurrentOn(today));
  const starting = await findStarting(
    ctx,
    hasPlacement(ctx, clients.id, or(hasNoChecklist, hasBegun)),
  );

  for (const { clientId } of [...searching, ...starting]) {
    await inTransaction(ctx, (ctx) => followJourney(ctx, clientId));
  }
}
