import { and, eq } from "drizzle-orm";
import { timeOff } from "~/features/assistants/tables.server";
import type { Ctx } from "~/platform/context.server";
import { onlyRow } from "~/platform/db/rows.server";
import { badInput, DomainError } from "~/platform/errors";
import { addDays } from "~/platform/time/dates";
import { hoursOn, isPlaced } from "../lineup/model";
import { claimHours } from "../team/capacity.server";
import { stop } from "../team/end-placement.server";
import { insertChoice } from "../team/place-assistant.server";
import { changeTeam, record, type Team } from "../team/settle-team.server";
import { formatAbsence } from "~/features/assistants/time-off/dates";
import { placements } from "../tables.server";
import { settingOf } from "../team/set-hours.server";
import { type Affected, type CoverKey, getAffected, listStandIns } from "./queries.server";
import { covers } from "./tables.server";

type StandIn = { assistantId: string; hoursPerWeek: number; allowOverbooking?: boolean };

/** With no stand-in, the client is only told of the absence. */
type Arrangement = CoverKey & { standIn: StandIn | null };

/** A stand-in who is named again keeps the same placement, with these days and hours. */
async function placeStandIn(
  ctx: Ctx,
  team: Team,
  affected: Affected,
  standIn: StandIn,
  formerId?: string | null,
) {
  const { clientId, startsOn, endsOn, placementId: coversId } = affected;
  const { hoursPerWeek, allowOverbooking } = standIn;
  const assistantId = standIn.assistantId.toLowerCase();
  if (!(await listStandIns(ctx, affected)).some(({ id }) => id === assistantId)) {
    throw badInput({ assistantId: "Choose someone who works on those days" });
  }
  const kept = team.lineup.stints.find(
    (one) => one.id === formerId && one.assistantId === assistantId && isPlaced(one),
  );
  const claim = { assistantId, from: startsOn, to: endsOn, allowOverbooking };
  const addedHours = hoursPerWeek - hoursOn(kept?.spans ?? [], startsOn);
  await claimHours(ctx, { ...claim, addedHours });
  if (!kept) {
    const chosen = { clientId, assistantId, hoursPerWeek, coversId, startsOn };
    return insertChoice(ctx, team, { ...chosen, plannedEndsOn: endsOn });
  }

  if (kept.endsOn && kept.endsOn < endsOn) {
    await claimHours(ctx, { ...claim, from: addDays(kept.endsOn, 1), addedHours: hoursPerWeek });
  }
  if (kept.startsOn > startsOn) {
    await claimHours(ctx, { ...claim, to: addDays(kept.startsOn, -1), addedHours: hoursPerWeek });
  }
  const hoursSet = [settingOf(team.facts, startsOn, hoursPerWeek)];
  await ctx.db
    .update(placements)
    .set({ chosenStartsOn: startsOn, plannedEndsOn: endsOn, hoursSet })
    .where(eq(placements.id, kept.id));
  return kept;
}

/** Takes the place of whatever was arranged before. */
export async function arrangeCover(ctx: Ctx, { standIn, ...key }: Arrangement) {
  return changeTeam(ctx, (await getAffected(ctx, key)).clientId, async (ctx, team) => {
    // Held, so that the absence cannot be withdrawn between here and the commit.
    await ctx.db.select().from(timeOff).where(eq(timeOff.id, key.timeOffId)).for("share");
    const affected = await getAffected(ctx, key);
    if (!affected.isApproved) throw new DomainError("CONFLICT", "Approve the time off first.");
    const { clientId, startsOn, endsOn, timeOffId, placementId: coveredId } = affected;

    const [former] = await ctx.db
      .select()
      .from(covers)
      .where(and(eq(covers.timeOffId, timeOffId), eq(covers.coveredId, coveredId)));
    const placed = standIn && (await placeStandIn(ctx, team, affected, standIn, former?.standInId));
    if (former?.standInId && former.standInId !== placed?.id) await stop(ctx, former.standInId);
    if (!placed && (!affected.isArranged || former?.wantsStandIn)) {
      const away = `${affected.assistantName} is away (${formatAbsence(affected)})`;
      await record(ctx, clientId, `${away}, with no stand-in`);
    }

    const terms = {
      ...{ startsOn, endsOn, arrangedAt: ctx.clock.now() },
      standInId: placed?.id ?? null,
      wantsStandIn: placed !== null,
    };
    return onlyRow(
      await ctx.db
        .insert(covers)
        .values({ ...terms, clientId, timeOffId, coveredId })
        .onConflictDoUpdate({ target: [covers.timeOffId, covers.coveredId], set: terms })
        .returning({ id: covers.id }),
    );
  });
}
