import { href } from "react-router";
import { describeChange } from "~/features/agreements/changes/describe-change";
import { type ServiceChange, stopsService } from "~/features/agreements/changes/schemas";
import { changeSchedule, lockAccepted } from "~/features/agreements/index.server";
import { awaitsAnswer, renewalOn } from "~/features/agreements/standing";
import { requireHandedOver } from "~/features/billing/index.server";
import { changeStage } from "~/features/clients/index.server";
import { clientName } from "~/features/clients/model";
import { closeSearchOf, withdrawLateReplacement } from "~/features/matching/index.server";
import { notifyUser } from "~/features/notifications/index.server";
import { endPlacementsOn, listPlacedAssistants } from "~/features/placements/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { DomainError } from "~/platform/errors";
import { addDays } from "~/platform/time/dates";
import { followAgreement } from "./follow-agreement.server";

/**
 * Pauses, resumes or ends the client's service, or undoes one of those. Billing follows
 * automatically.
 */
export function changeService(ctx: Ctx, clientId: string, change: ServiceChange): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const locked = await lockAccepted(ctx, clientId);
    // A client who declines to renew cannot review anything, and the owner's queue has the subscription.
    if (ctx.actor && stopsService(change)) await requireHandedOver(ctx, clientId);
    const isNews = await changeSchedule(ctx, locked, change);

    const team = isNews ? await listPlacedAssistants(ctx, clientId) : [];
    for (const userId of new Set(team.map((member) => member.userId))) {
      await notifyUser(ctx, userId, {
        type: "service_changed",
        title: `${clientName(locked.client)}’s service is changing`,
        message: `${describeChange(change, locked).summary}.`,
        link: href("/va/clients"),
        clientId,
      });
    }

    if (change.kind === "end") await endPlacementsOn(ctx, clientId, change.lastDay);
    if (change.kind === "take_back_end") await endPlacementsOn(ctx, clientId, null);
    if (change.kind === "call_off") {
      await endPlacementsOn(ctx, clientId, addDays(locked.today, -1));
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
