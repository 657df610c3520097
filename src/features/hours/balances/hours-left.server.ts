import { and } from "drizzle-orm";
import { loadAgreements } from "~/features/agreements/index.server";
import { isRunningAgreement } from "~/features/agreements/scopes.server";
import { agreements } from "~/features/agreements/tables.server";
import type { Ctx } from "~/platform/context.server";
import { isAnyOf } from "~/platform/db/bulk.server";
import { loadRecentBalances } from "./recent-balances.server";

/** By client, where the current period stands. A client whom no agreement serves today is left out. */
export async function loadHoursLeft(ctx: Ctx, clientIds: string[], today: string) {
  const isTheirs = and(isAnyOf(agreements.clientId, clientIds), isRunningAgreement);
  const running = await loadAgreements(ctx, isTheirs);
  const balances = await loadRecentBalances(ctx, running, { startsOn: today, endsOn: today });
  return new Map(
    running.flatMap(({ id, clientId }) =>
      (balances.get(id) ?? []).map(
        ({ endsOn, logged: { leftMinutes, overMinutes, availableMinutes } }) =>
          [clientId, { endsOn, leftMinutes, overMinutes, availableMinutes }] as const,
      ),
    ),
  );
}
