import { and, desc, eq, type SQL, sql } from "drizzle-orm";
import { users } from "~/features/accounts/tables.server";
import { assistants } from "~/features/assistants/tables.server";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { listPlacements } from "../queries.server";
import { isOnTeam } from "../scopes.server";
import { placements, ratings } from "../tables.server";
import { checkInDatesAround } from "./model";
import { checkIns } from "./tables.server";

const CHECK_INS_SHOWN = 60;

export function isOpen(ctx: Ctx): SQL<boolean> {
  return sql`(${checkIns.ratingId} is null and ${checkIns.closesAt} > ${ctx.clock.now().toISOString()})`;
}

/** Newest first. */
export function selectCheckIns(ctx: Ctx, condition: SQL | undefined) {
  return ctx.db
    .select({
      id: checkIns.id,
      assistantName: users.name,
      askedAt: checkIns.askedAt,
      isOpen: isOpen(ctx),
      score: ratings.score,
      comment: ratings.comment,
      ratedAt: ratings.ratedAt,
      isRecorded: sql<boolean>`${checkIns.recordedById} is not null`,
      followedUpAt: checkIns.followedUpAt,
    })
    .from(checkIns)
    .innerJoin(placements, eq(placements.id, checkIns.placementId))
    .innerJoin(assistants, eq(assistants.id, placements.assistantId))
    .innerJoin(users, eq(users.id, assistants.userId))
    .leftJoin(ratings, eq(ratings.id, checkIns.ratingId))
    .where(condition)
    .orderBy(desc(checkIns.askedAt), desc(checkIns.id))
    .limit(CHECK_INS_SHOWN);
}

export function listOpenCheckIns(ctx: Ctx, clientId: string) {
  return selectCheckIns(ctx, and(eq(checkIns.clientId, clientId), isOpen(ctx), isOnTeam));
}

/** For the owner: what was asked and answered, whom a rating can be for, and what comes next. */
export async function listCheckIns(ctx: Ctx, clientId: string) {
  const today = await agencyToday(ctx);
  const own = (await listPlacements(ctx, { clientId })).filter(
    ({ status, coversId }) => status !== "held" && !coversId,
  );
  const [nextOn = null] = own
    .filter(({ status, isPaused }) => status === "active" && !isPaused)
    .flatMap(({ startsOn, endsOn }) => {
      const { next } = checkInDatesAround(startsOn, today);
      return next <= (endsOn ?? next) ? [next] : [];
    })
    .sort();
  return {
    items: await selectCheckIns(ctx, eq(checkIns.clientId, clientId)),
    placements: own
      .filter(({ isUpcoming }) => !isUpcoming)
      .map(({ id, assistantName }) => ({ id, assistantName })),
    nextOn,
  };
}
