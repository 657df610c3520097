import { compareSchedules } from "~/features/agreements/changes/compare";
import { planChange } from "~/features/agreements/changes/plan-change";
import type { ServiceChange } from "~/features/agreements/changes/schemas";
import { type Agreement, lockAccepted } from "~/features/agreements/index.server";
import { loadBalances } from "~/features/hours/index.server";
import { listPlacedAssistants } from "~/features/placements/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { laterOf } from "~/platform/time/dates";

async function usageOf(ctx: Ctx, agreement: Agreement, today: string) {
  const balances = (await loadBalances(ctx, [agreement], today)).get(agreement.id) ?? [];
  const sumOf = (figure: "usedMinutes" | "overMinutes" | "overageCents") =>
    balances.reduce((sum, { logged }) => sum + logged[figure], 0);
  return {
    usedMinutes: sumOf("usedMinutes"),
    overMinutes: sumOf("overMinutes"),
    overageCents: sumOf("overageCents"),
  };
}

/** What the change would do. It refuses whatever the change itself would, and writes nothing. */
export function previewChange(ctx: Ctx, clientId: string, change: ServiceChange) {
  return inTransaction(ctx, async (ctx) => {
    const { agreement, today } = await lockAccepted(ctx, clientId);
    const { endsOn, pauses } = planChange(agreement, change, today);
    const changed = { ...agreement, endsOn, pauses };
    const before = await usageOf(ctx, agreement, today);
    const after = await usageOf(ctx, changed, today);
    const team = await listPlacedAssistants(ctx, clientId);
    const isTooLate = ({ startsOn }: { startsOn: string }) =>
      change.kind === "end" && startsOn > laterOf(change.lastDay, today);
    return {
      ...compareSchedules(agreement, changed, today),
      /** Time that is already logged on days that would no longer be served. */
      strandedMinutes: Math.max(0, before.usedMinutes - after.usedMinutes),
      addedOverMinutes: after.overMinutes - before.overMinutes,
      addedOverageCents: after.overageCents - before.overageCents,
      assistantNames: [
        ...new Set(team.filter((member) => !isTooLate(member)).map(({ name }) => name)),
      ],
      /**
       * Assistants who would start after the last day of service. Undoing the end does not restore
       * them.
       */
      calledOff: team
        .filter(isTooLate)
        .map(({ name, startsOn, coversId }) => ({ name, startsOn, isStandIn: coversId !== null })),
    };
  });
}
