import { eq, inArray } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { isSameValue } from "~/platform/same-value";
import { covers } from "../cover/tables.server";
import { placements, placementSpans } from "../tables.server";
import type { Records } from "./load-facts.server";
import { hoursOn, type Lineup, type Stint } from "./model";

const statusOf = { placed: "active", over: "ended", shelved: "shelved" } as const;

function answerOf(stint: Stint, today: string, hoursBefore: number) {
  const { state, startsOn, endsOn, isLead, spans } = stint;
  if (state === "dropped") return null;
  const hoursPerWeek = hoursOn(spans, today) || hoursBefore;
  return { status: statusOf[state], startsOn, endsOn, isLead, hoursPerWeek };
}

/** The placements whose rows differ from the rule's answer. A null answer deletes the row. */
function findStale({ rows }: Records, { stints, today }: Lineup) {
  return rows.flatMap(({ placement, spans }) => {
    const stint = stints.find(({ id }) => id === placement.id);
    if (!stint) return [];
    const answer = answerOf(stint, today, placement.hoursPerWeek);
    const { status, startsOn, endsOn, isLead, hoursPerWeek } = placement;
    const saved = { status, startsOn, endsOn, isLead, hoursPerWeek };
    return isSameValue([answer, stint.spans], [saved, spans]) ? [] : [{ stint, answer }];
  });
}

const unneededCovers = ({ facts }: Records) =>
  facts.covers.filter(({ isNeeded }) => !isNeeded).map(({ id }) => id);

const withLapsedHours = ({ facts, rows }: Records) =>
  facts.choices.filter(({ id, hoursSet }) =>
    rows.some(
      ({ placement }) => placement.id === id && placement.hoursSet.length > hoursSet.length,
    ),
  );

export const isSaved = (records: Records, lineup: Lineup) =>
  [findStale(records, lineup), unneededCovers(records), withLapsedHours(records)].flat().length ===
  0;

export async function saveLineup(ctx: Ctx, records: Records, lineup: Lineup): Promise<void> {
  // The index that allows one lead is checked row by row, so the new lead is written last.
  const isNewLead = ({ state, isLead }: Stint) => Number(state === "placed" && isLead);
  const stale = findStale(records, lineup).sort((a, b) => isNewLead(a.stint) - isNewLead(b.stint));
  for (const { stint, answer } of stale) {
    const { id: placementId, spans } = stint;
    if (!answer) {
      await ctx.db.delete(placements).where(eq(placements.id, placementId));
      continue;
    }
    // Open pages hear of the placement's row and not of its spans, so the row is always written.
    await ctx.db.update(placements).set(answer).where(eq(placements.id, placementId));
    await ctx.db.delete(placementSpans).where(eq(placementSpans.placementId, placementId));
    if (spans.length > 0) {
      await ctx.db.insert(placementSpans).values(spans.map((span) => ({ ...span, placementId })));
    }
  }
  for (const { id, hoursSet } of withLapsedHours(records)) {
    await ctx.db.update(placements).set({ hoursSet }).where(eq(placements.id, id));
  }
  const unneeded = unneededCovers(records);
  if (unneeded.length > 0) await ctx.db.delete(covers).where(inArray(covers.id, unneeded));
}
