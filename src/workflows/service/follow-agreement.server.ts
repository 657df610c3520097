import {
  type Agreement,
  claimBegunRenewal,
  listUnfollowedRenewals,
  loadRunningAgreements,
  lockCurrentAgreement,
  type Locked,
  markEnded,
  markPaused,
  notifyAdminsOfAgreement,
} from "~/features/agreements/index.server";
import { isRunning, weeklyHoursOf } from "~/features/agreements/model";
import { termsOn } from "~/features/agreements/schedule";
import { serviceStateOn } from "~/features/agreements/standing";
import { changeStage } from "~/features/clients/index.server";
import { clientName } from "~/features/clients/model";
import { closeSearchOf } from "~/features/matching/index.server";
import {
  assignAssistant,
  endPlacementsOn,
  listPlacedAssistants,
} from "~/features/placements/index.server";
import { weekly } from "~/features/placements/model";
import { agencyToday } from "~/features/settings/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { addDays } from "~/platform/time/dates";

/** Returns the reason why the owner must set the hours by hand, or null if they are set. */
async function setWeeklyHours(ctx: Ctx, clientId: string, hoursPerWeek: number) {
  const team = (await listPlacedAssistants(ctx, clientId)).filter(({ coversId }) => !coversId);
  if (team.reduce((sum, member) => sum + member.hoursPerWeek, 0) === hoursPerWeek) return null;
  const [only, second] = team;
  if (!only) return "This client has no assistant.";
  if (second) return "Divide the hours between the client’s assistants.";
  try {
    await assignAssistant(ctx, { clientId, assistantId: only.assistantId, hoursPerWeek });
    return null;
  } catch (error) {
    if (error instanceof DomainError) return error.message;
    throw error;
  }
}

async function followNewTerms(ctx: Ctx, { client, agreement, today }: Locked) {
  const begunOn = await claimBegunRenewal(ctx, agreement.id, today);
  const { hoursPerMonth } = termsOn(agreement, today);
  if (!begunOn || termsOn(agreement, addDays(begunOn, -1)).hoursPerMonth === hoursPerMonth) return;

  const hoursPerWeek = weeklyHoursOf(hoursPerMonth);
  const obstacle = await setWeeklyHours(ctx, client.id, hoursPerWeek);
  if (!obstacle) return;
  await notifyAdminsOfAgreement({ ...ctx, actor: null }, client.id, {
    type: "placement_hours_differ",
    title: `Change ${clientName(client)}’s weekly hours`,
    message: `The new plan works out to ${weekly(hoursPerWeek)}. ${obstacle}`,
  });
}

/**
 * Only a change in the agreement moves the client's stage, so a stage that the owner set by hand
 * stays.
 */
function stageIsDue(agreement: Agreement, today: string): boolean {
  const state = serviceStateOn(agreement, today);
  return state === "ended" || (state === "paused") !== agreement.isMarkedPaused;
}

/** Updates the client's stage and placements to match what the agreement says for today. */
export function followAgreement(ctx: Ctx, clientId: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { client, current: agreement, today } = await lockCurrentAgreement(ctx, clientId);
    if (!isRunning(agreement)) return;
    const state = serviceStateOn(agreement, today);

    if (state === "ended") {
      await endPlacementsOn(ctx, clientId, agreement.endsOn);
      await closeSearchOf(ctx, clientId);
      await markEnded(ctx, agreement.id);
      await changeStage(ctx, clientId, "churned", agreement.endReason);
    } else {
      await followNewTerms(ctx, { client, agreement, today });
      if (stageIsDue(agreement, today)) {
        await markPaused(ctx, agreement.id, state === "paused");
        await changeStage(ctx, clientId, state === "paused" ? "paused" : "active");
      }
    }
  });
}

export async function followAgreements(ctx: Ctx): Promise<void> {
  const today = await agencyToday(ctx);
  const renewedIds = new Set(await listUnfollowedRenewals(ctx, today));
  for (const agreement of await loadRunningAgreements(ctx)) {
    if (stageIsDue(agreement, today) || renewedIds.has(agreement.id)) {
      await followAgreement(ctx, agreement.clientId);
    }
  }
}
