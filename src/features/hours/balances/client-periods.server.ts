import { loadAcceptedAgreements } from "~/features/agreements/index.server";
import { agencyToday } from "~/features/assistants/index.server";
import type { Ctx } from "~/platform/context.server";
import { listPeriodEntries, loadBalances } from "./load-balances.server";

/** Every period of every agreement that she has had, newest first. */
export async function listClientPeriods(ctx: Ctx, clientId: string) {
  const today = await agencyToday(ctx);
  const balances = await loadBalances(ctx, await loadAcceptedAgreements(ctx, clientId), today);
  return [...balances]
    .flatMap(([agreementId, periods]) =>
      periods.map((period) => ({
        agreementId,
        startsOn: period.startsOn,
        endsOn: period.endsOn,
        isCurrent: today <= period.endsOn,
        planName: period.terms.planName,
        includedMinutes: period.includedMinutes,
        pendingMinutes: period.pendingMinutes,
        rolloverCapHours: period.terms.rolloverCapHours,
        overageCentsPerHour: period.terms.overageCentsPerHour,
        ...period.logged,
      })),
    )
    .reverse();
}

export async function listClientEntries(
  ctx: Ctx,
  clientId: string,
  period: { agreementId: string; startsOn: string },
) {
  const hers = await loadAcceptedAgreements(ctx, clientId);
  const agreement = hers.find(({ id }) => id === period.agreementId);
  return agreement ? listPeriodEntries(ctx, agreement, period.startsOn) : [];
}
