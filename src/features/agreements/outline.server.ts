import type { Ctx } from "~/platform/context.server";
import { getClientAgreements } from "./queries.server";

/** The agreement for an admin who may not see prices. It lists every field, so no more can get through. */
export async function getOutline(ctx: Ctx, clientId: string) {
  const { offer, agreement, past, today } = await getClientAgreements(ctx, clientId);
  const current = agreement ?? offer;
  return {
    hasPast: past.length > 0,
    current: current && {
      state: agreement?.state ?? ("offered" as const),
      planName: current.plan.planName,
      hoursPerMonth: current.plan.hoursPerMonth,
      rolloverCapHours: current.plan.rolloverCapHours,
      startsOn: current.startsOn,
      isWaiting: current.isWaiting,
      termEndsOn: agreement && agreement.termEndsOn >= today ? agreement.termEndsOn : null,
      endsOn: agreement?.endsOn ?? null,
      pause: agreement?.pause
        ? { startsOn: agreement.pause.startsOn, resumesOn: agreement.pause.resumesOn }
        : null,
      next: agreement?.nextPlan
        ? { startsOn: agreement.nextPlan.startsOn, hoursPerMonth: agreement.nextPlan.hoursPerMonth }
        : null,
    },
  };
}
