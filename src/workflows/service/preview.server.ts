import { compareSchedules } from "~/features/agreements/changes/compare";
import { planChange } from "~/features/agreements/changes/plan-change";
import type { ServiceChange } from "~/features/agreements/changes/schemas";
import { type Agreement, lockAccepted } from "~/features/agreements/index.server";
import { loadBalances } from "~/features/hours/index.server";
import { previewTeam } from "~/features/placements/index.server";
import type { Ctx } from "~/platform/context.server";
import { inTransaction } from "~/platform/db/transaction.server";
import { reschedule } from "./change-service.server";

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

function previewFigures(ctx: Ctx, clientId: string, change: ServiceChange) {
  return inTransaction(ctx, async (ctx) => {
    const { agreement, today } = await lockAccepted(ctx, clientId);
    const { endsOn, pauses } = planChange(agreement, change, today);
    const changed = { ...agreement, endsOn, pauses };
    const before = await usageOf(ctx, agreement, today);
    const after = await usageOf(ctx, changed, today);
    return {
      ...compareSchedules(agreement, changed, today),
      /** Time that is already logged on days that would no longer be served. */
      strandedMinutes: Math.max(0, before.usedMinutes - after.usedMinutes),
      addedOverMinutes: after.overMinutes - before.overMinutes,
      addedOverageCents: after.overageCents - before.overageCents,
    };
  });
}

/** What the change would do. It refuses whatever the change itself would, and keeps nothing. */
export async function previewChange(ctx: Ctx, clientId: string, change: ServiceChange) {
  return {
    ...(await previewFigures(ctx, clientId, change)),
    team: await previewTeam(ctx, clientId, async (ctx) =>
      reschedule(ctx, await lockAccepted(ctx, clientId), change),
    ),
  };
}
