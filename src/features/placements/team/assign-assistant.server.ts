import { and, eq } from "drizzle-orm";
import type { Ctx } from "~/platform/context.server";
import { badInput, DomainError } from "~/platform/errors";
import { addDays, laterOf } from "~/platform/time/dates";
import { turningDaysOf } from "../lineup/compare-lineups";
import { deriveLineup } from "../lineup/derive-lineup";
import { loadRecordsOf } from "../lineup/load-facts.server";
import { hoursOn, isPlaced, type Stint } from "../lineup/model";
import { isUnsettled } from "../scopes.server";
import { placements } from "../tables.server";
import { claimHours } from "./capacity.server";
import { stop } from "./end-placement.server";
import { addChoice, type NewPlacement } from "./place-assistant.server";
import { bringHoursForward, setHours } from "./set-hours.server";
import {
  changeTeam,
  clientOfPlacement,
  record,
  requirePlaced,
  type Team,
} from "./settle-team.server";

export function requireDayAhead(day: string, today: string, field = "startsOn"): void {
  if (day < today || day > addDays(today, 365)) {
    throw badInput({ [field]: "Choose a date within the next year" });
  }
}

type Assignment = NewPlacement & {
  /** For an assistant who already works with the client: when the new hours begin. */
  hoursFrom?: string | null;
};

async function changeHours(ctx: Ctx, { facts }: Team, own: Stint, assignment: Assignment) {
  const { hoursPerWeek, hoursFrom, allowOverbooking } = assignment;
  if (hoursFrom) requireDayAhead(hoursFrom, facts.today, "hoursFrom");
  const from = laterOf(own.startsOn, hoursFrom ?? facts.today);
  if (from > (own.endsOn ?? from)) {
    throw badInput({ hoursFrom: "Choose a date before the placement ends" });
  }
  await setHours(ctx, facts, own.id, from, hoursPerWeek);

  // The saved days still have the old hours, so each run of days claims only what it gains. Hours
  // that the plan raises later are weighed by the rule, and not claimed here.
  const { stints } = deriveLineup((await loadRecordsOf(ctx, assignment.clientId)).facts);
  const changed = stints.find(({ id }) => id === own.id) ?? own;
  const turns = turningDaysOf(from, own, changed);
  for (const [place, day] of turns.entries()) {
    if (hoursOn(changed.spans, day) !== hoursPerWeek) continue;
    const next = turns[place + 1];
    await claimHours(ctx, {
      assistantId: own.assistantId,
      addedHours: hoursPerWeek - hoursOn(own.spans, day),
      from: day,
      to: next && addDays(next, -1),
      allowOverbooking,
    });
  }
}

/**
 * One of the client's assistants takes on the other's work. The other works until then if that is still
 * ahead, and otherwise stops at once.
 */
async function takeOver(ctx: Ctx, { lineup }: Team, own: Stint, replaced: Stint) {
  // A second try, or a colleague's, finds the changeover already arranged.
  if (own.replacesId === replaced.id) return;
  const { today, stints } = lineup;
  const isComing = own.startsOn > today;
  const isSpokenFor = stints.some((one) => isPlaced(one) && one.replacesId === replaced.id);
  const canWait = isComing && replaced.startsOn <= today && !own.replacesId && !isSpokenFor;
  if (!canWait) await stop(ctx, replaced.id);
  if (!canWait && (isComing || replaced.startsOn > today)) return;
  await ctx.db.update(placements).set({ replacesId: replaced.id }).where(eq(placements.id, own.id));
}

type NewFirstDay = { startsOn: string; hoursPerWeek?: number; allowOverbooking?: boolean };

async function setFirstDay(ctx: Ctx, { facts }: Team, stint: Stint, wanted: NewFirstDay) {
  const { startsOn, hoursPerWeek = hoursOn(stint.spans, startsOn), allowOverbooking } = wanted;
  requireDayAhead(startsOn, facts.today);
  if (startsOn > (stint.endsOn ?? startsOn)) {
    throw badInput({ startsOn: "Choose a date before the placement ends" });
  }
  await claimHours(ctx, {
    assistantId: stint.assistantId,
    addedHours: startsOn < stint.startsOn ? hoursPerWeek : 0,
    from: startsOn,
    to: addDays(stint.startsOn, -1),
    allowOverbooking,
  });
  if (startsOn < stint.startsOn) await bringHoursForward(ctx, facts, stint, startsOn);
  await ctx.db
    .update(placements)
    .set({ chosenStartsOn: startsOn })
    .where(eq(placements.id, stint.id));
}

/**
 * Places the assistant. If the assistant already works with this client, it changes the hours, and the
 * first day if that is still ahead.
 */
export function assignAssistant(ctx: Ctx, assignment: Assignment): Promise<{ id: string }> {
  const { clientId, assistantId, replacesId, startsOn } = assignment;
  return changeTeam(ctx, clientId, async (ctx, team) => {
    const own = team.lineup.stints.find(
      (one) => isPlaced(one) && one.assistantId === assistantId.toLowerCase() && !one.coversId,
    );
    if (!own && startsOn) requireDayAhead(startsOn, team.facts.today);
    if (!own) return addChoice(ctx, team, assignment);

    const replaced = replacesId ? requirePlaced(team, replacesId) : own;
    const isMoved = startsOn && own.startsOn > team.facts.today && startsOn !== own.startsOn;
    if (isMoved) await setFirstDay(ctx, team, own, { ...assignment, startsOn });
    const moved = isMoved ? { ...own, startsOn } : own;
    const { facts } = isMoved ? await loadRecordsOf(ctx, clientId) : team;
    await changeHours(ctx, { ...team, facts }, moved, assignment);
    if (replaced !== own) await takeOver(ctx, team, moved, replaced);
    return { id: own.id };
  });
}

type Move = { id: string; startsOn: string; allowOverbooking?: boolean };

/** Moves the first day of a placement that has not begun, and with it any changeover. */
export async function moveFirstDay(ctx: Ctx, { id, ...move }: Move): Promise<void> {
  await changeTeam(ctx, await clientOfPlacement(ctx, id), async (ctx, team) => {
    const stint = requirePlaced(team, id);
    if (stint.startsOn <= team.facts.today) {
      throw new DomainError("CONFLICT", "This assistant has already started.");
    }
    if (stint.coversId) throw new DomainError("CONFLICT", "A stand-in starts with the time off.");
    await setFirstDay(ctx, team, stint, move);
  });
}

export async function makeLead(ctx: Ctx, id: string): Promise<void> {
  const clientId = await clientOfPlacement(ctx, id);
  await changeTeam(ctx, clientId, async (ctx, team) => {
    const { assistantName, isLead, coversId } = requirePlaced(team, id);
    if (coversId) throw new DomainError("CONFLICT", "A stand-in cannot be the lead.");
    if (isLead) return;
    // In two steps, because the index that allows one lead is checked row by row.
    const ofClient = and(eq(placements.clientId, clientId), isUnsettled);
    await ctx.db.update(placements).set({ isLead: false }).where(ofClient);
    await ctx.db.update(placements).set({ isLead: true }).where(eq(placements.id, id));
    await record(ctx, clientId, `${assistantName} became the lead assistant`);
  });
}
