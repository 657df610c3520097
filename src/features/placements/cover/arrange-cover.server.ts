import { and, eq, sql } from "drizzle-orm";
import { getAssistant } from "~/features/assistants/index.server";
import { isApprovedTimeOff } from "~/features/assistants/scopes.server";
import { timeOff } from "~/features/assistants/tables.server";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { badInput, DomainError } from "~/platform/errors";
import { laterOf } from "~/platform/time/dates";
import { isActivePlacement } from "../scopes.server";
import { placements } from "../tables.server";
import { endPlacement } from "../team/end-placement.server";
import { lockTeam } from "../team/lock-team.server";
import { placeAssistant } from "../team/place-assistant.server";
import { mailAbsence, mailAbsenceCanceled } from "./emails.server";
import { type CoverKey, getAffected, listStandIns } from "./queries.server";
import { covers } from "./tables.server";

type Cover = typeof covers.$inferSelect;

/** Ends the stand-in's placement if it is still to come or running. Call it under the team's lock. */
async function releaseStandIn(ctx: Ctx, { id, standInId }: Cover) {
  if (!standInId) return;
  // Otherwise the cover would be deleted along with a canceled placement.
  await ctx.db.update(covers).set({ standInId: null }).where(eq(covers.id, id));
  const isStillPlaced = and(eq(placements.id, standInId), isActivePlacement);
  if (await ctx.db.$count(placements, isStillPlaced)) await endPlacement(ctx, standInId);
}

type Arrangement = CoverKey & {
  /** With none, the client is only told of the absence. */
  standIn: { assistantId: string; hoursPerWeek: number; allowOverbooking?: boolean } | null;
};

/** Whether the cover has exactly that stand-in, or none if none is asked for. */
async function hasStandIn(ctx: Ctx, { standInId }: Cover, standIn: Arrangement["standIn"]) {
  if (!standInId || !standIn) return !standInId && !standIn;
  const isThatOne = and(
    eq(placements.id, standInId),
    eq(placements.assistantId, standIn.assistantId),
    eq(placements.hoursPerWeek, standIn.hoursPerWeek),
    isActivePlacement,
  );
  return (await ctx.db.$count(placements, isThatOne)) > 0;
}

/** Takes the place of whatever was arranged before, and tells the client. */
export function arrangeCover(ctx: Ctx, { standIn, ...key }: Arrangement) {
  return inTransaction(ctx, async (ctx) => {
    await lockTeam(ctx, (await getAffected(ctx, key)).clientId);
    // Held, so that the absence cannot be withdrawn between here and the commit.
    await ctx.db.select().from(timeOff).where(eq(timeOff.id, key.timeOffId)).for("share");
    const affected = await getAffected(ctx, key);
    if (!affected.isApproved) throw new DomainError("CONFLICT", "Approve the time off first.");
    const { clientId, startsOn, endsOn, timeOffId, placementId: coveredId } = affected;

    const [former] = await ctx.db
      .select()
      .from(covers)
      .where(and(eq(covers.timeOffId, timeOffId), eq(covers.coveredId, coveredId)));
    const hasSameDays = former?.startsOn === startsOn && former.endsOn === endsOn;
    if (hasSameDays && (await hasStandIn(ctx, former, standIn))) return { id: former.id };

    const chosen = (await listStandIns(ctx, affected)).find(
      ({ id }) => id === standIn?.assistantId,
    );
    if (standIn && !chosen)
      throw badInput({ assistantId: "Choose someone who works on those days" });

    if (former) await releaseStandIn(ctx, former);
    const placed =
      standIn &&
      (await placeAssistant(ctx, { ...standIn, clientId, startsOn, endsOn, coversId: coveredId }));

    const terms = { standInId: placed?.id, startsOn, endsOn, arrangedAt: ctx.clock.now() };
    const cover = onlyRow(
      await ctx.db
        .insert(covers)
        .values({ ...terms, clientId, timeOffId, coveredId })
        .onConflictDoUpdate({ target: [covers.timeOffId, covers.coveredId], set: terms })
        .returning({ id: covers.id }),
    );
    await mailAbsence(ctx, cover.id, affected, chosen?.name);
    return cover;
  });
}

const isNotNeeded = sql`not exists (
  select from ${timeOff} where ${timeOff.id} = ${covers.timeOffId} and ${isApprovedTimeOff})`;

async function takeBack(ctx: Ctx, { id, clientId }: Cover) {
  await lockTeam(ctx, clientId);
  const [found] = await ctx.db
    .select({ cover: covers, covered: placements })
    .from(covers)
    .innerJoin(placements, eq(placements.id, covers.coveredId))
    .where(and(eq(covers.id, id), isNotNeeded));
  if (!found) return;
  const { cover, covered } = found;
  await releaseStandIn(ctx, cover);
  await ctx.db.delete(covers).where(eq(covers.id, id));

  const startsOn = laterOf(cover.startsOn, await agencyToday(ctx));
  if (cover.endsOn < startsOn || covered.status !== "active") return;
  const { name: assistantName } = await getAssistant(ctx, covered.assistantId);
  await mailAbsenceCanceled(ctx, id, { ...cover, startsOn, assistantName });
}

/** For absences that were withdrawn or declined after their cover was arranged. */
export async function takeBackUnneededCover(ctx: Ctx): Promise<void> {
  for (const cover of await ctx.db.select().from(covers).where(isNotNeeded)) {
    await inTransaction(ctx, (ctx) => takeBack(ctx, cover));
  }
}
