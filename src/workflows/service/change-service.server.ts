import { type ServiceChange, stopsService } from "~/features/agreements/changes/schemas";
import { changeSchedule, lockAccepted, type Locked } from "~/features/agreements/index.server";
import { awaitsAnswer, renewalOn } from "~/features/agreements/standing";
import { requireHandedOver } from "~/features/billing/index.server";
import { changeStage } from "~/features/clients/index.server";
import { closeSearchOf, withdrawLateReplacement } from "~/features/matching/index.server";
import { changeTeam, endTeam } from "~/features/placements/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { followAgreement } from "./follow-agreement.server";

/** Changes the agreement's days, and with them those of the client's team. */
export async function reschedule(ctx: Ctx, locked: Locked, change: ServiceChange): Promise<void> {
  const clientId = locked.client.id;
  const around = change.kind === "call_off" ? endTeam : changeTeam;
  await around(ctx, clientId, (ctx) => changeSchedule(ctx, locked, change));
}

/**
 * Pauses, resumes or ends the client's service, or undoes one of those. Billing follows
 * automatically.
 */
export function changeService(ctx: Ctx, clientId: string, change: ServiceChange): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const locked = await lockAccepted(ctx, clientId);
    // A client who declines to renew cannot review anything, and the owner's queue has the subscription.
    if (ctx.actor && stopsService(change)) await requireHandedOver(ctx, clientId);
    await reschedule(ctx, locked, change);
    if (change.kind === "call_off") {
      await closeSearchOf(ctx, clientId);
      await changeStage(ctx, clientId, "churned", change.reason ?? locked.client.churnReason);
    }
    await withdrawLateReplacement(ctx, clientId);
    await followAgreement(ctx, clientId);
  });
}

/**
 * The client declines to renew. Service ends with the term or, if the term is over, with the
 * current period.
 */
export function declineRenewal(ctx: Ctx, clientId: string, reason: string | null): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { agreement, today } = await lockAccepted(ctx, clientId);
    const renewal = renewalOn(agreement, today);
    if (!awaitsAnswer(renewal)) {
      throw new DomainError(
        "CONFLICT",
        "Your plan is not up for renewal. Contact us if you want to end it.",
      );
    }
    await changeService(ctx, clientId, { kind: "end", lastDay: renewal.lastDayIfEnded, reason });
  });
}
