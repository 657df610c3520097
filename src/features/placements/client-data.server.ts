import { and, eq, gt, ne, not } from "drizzle-orm";
import { type ClientDataRule, followsClient } from "~/platform/client-data.server";
import type { Ctx } from "~/platform/context.server";
import { overlaps } from "~/platform/db/days.server";
import { DomainError } from "~/platform/errors";
import { laterOf } from "~/platform/time/dates";
import { checkIns } from "./check-ins/tables.server";
import { covers } from "./cover/tables.server";
import { loadRecordsOf } from "./lineup/load-facts.server";
import { isPlaced } from "./lineup/model";
import { isActive } from "./model";
import { isStandIn } from "./scopes.server";
import { placements, placementSpans, ratings } from "./tables.server";
import { setHours } from "./team/set-hours.server";

type Placement = typeof placements.$inferSelect;

/** Only the twin's days remain, so any that the other has of its own would be lost without a word. */
async function refuseOtherDays(ctx: Ctx, twin: Placement, moving: Placement) {
  const { saved } = await loadRecordsOf(ctx, moving.clientId);
  const placed = saved.stints.filter(isPlaced);
  const isTied = placed.some(
    (one) => [one.coversId, one.replacesId].includes(moving.id) || one.id === moving.replacesId,
  );
  const firstDayOf = ({ startsOn }: Placement) => laterOf(startsOn, saved.today);
  if (!isTied && firstDayOf(twin) <= firstDayOf(moving)) return;
  const name = placed.find(({ id }) => id === moving.id)?.assistantName ?? "One assistant";
  throw new DomainError(
    "CONFLICT",
    `${name} is placed with both clients, and a first day, a replacement or a stand-in is still to come with one of them. End one of the two placements first, or merge afterward.`,
  );
}

/** The twin takes on the hours of a placement that then ends today. */
async function foldInto(ctx: Ctx, twin: Placement, moving: Placement) {
  await refuseOtherDays(ctx, twin, moving);
  const { facts } = await loadRecordsOf(ctx, twin.clientId);
  await setHours(ctx, facts, twin.id, facts.today, twin.hoursPerWeek + moving.hoursPerWeek);
  const { id } = moving;
  if (moving.startsOn > facts.today) {
    await ctx.db.delete(placements).where(eq(placements.id, id));
    return;
  }
  const endsOn = facts.today;
  await ctx.db.update(placements).set({ status: "ended", endsOn }).where(eq(placements.id, id));
  const isOwn = eq(placementSpans.placementId, id);
  await ctx.db.delete(placementSpans).where(and(isOwn, gt(placementSpans.startsOn, endsOn)));
  await ctx.db
    .update(placementSpans)
    .set({ endsOn })
    .where(and(isOwn, overlaps(placementSpans, { startsOn: endsOn, endsOn })));
}

/** The surviving client's lead stays lead. An assistant who worked for both keeps the hours of both. */
export async function mergePlacements(ctx: Ctx, fromId: string, intoId: string): Promise<void> {
  const ownOf = (clientId: string) =>
    ctx.db
      .select()
      .from(placements)
      .where(
        and(eq(placements.clientId, clientId), not(isStandIn), ne(placements.status, "ended")),
      );
  const kept = await ownOf(intoId);

  for (const moving of await ownOf(fromId)) {
    const twin = kept.find(({ assistantId }) => assistantId === moving.assistantId);
    if (twin && isActive(twin) && isActive(moving)) await foldInto(ctx, twin, moving);
    else if (twin) {
      const spare = isActive(moving) ? twin : moving;
      await ctx.db.delete(placements).where(eq(placements.id, spare.id));
    }
    if (kept.some(({ isLead }) => isLead)) {
      await ctx.db.update(placements).set({ isLead: false }).where(eq(placements.id, moving.id));
    }
  }
  await ctx.db.update(placements).set({ clientId: intoId }).where(eq(placements.clientId, fromId));
}

export const placementsRules: ClientDataRule[] = [
  {
    ...followsClient(checkIns),
    exported: (asked) => asked.map(({ asked_at, rating_id }) => ({ asked_at, rating_id })),
  },
  followsClient(covers),
  followsClient(ratings),
  { ...followsClient(placements), merge: mergePlacements },
];
